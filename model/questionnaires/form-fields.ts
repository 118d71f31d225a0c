// How a section's fields are named in its HTML form.
import { digestOf, type Change } from './response'

export const inputName = (field: string): string => `answer.${field}`

/** A hidden input with the digest of what the field held when the page was made. */
export const seenName = (field: string): string => `seen.${field}`

/** Every field that the form showed. `posted` is its `FormData`, or its body as `URLSearchParams`. */
export function readFormFields(
  posted: Iterable<[string, unknown]>,
): (Change & { values: string[]; isChanged: boolean })[] {
  const texts = new Map<string, string[]>()
  for (const [name, value] of posted) {
    if (typeof value !== 'string') continue
    if (!texts.has(name)) texts.set(name, [])
    texts.get(name)!.push(value.replace(/\r\n?/g, '\n'))
  }
  return [...texts]
    .filter(([name]) => name.startsWith(seenName('')))
    .map(([name, seen]) => {
      const field = name.slice(seenName('').length)
      const values = (texts.get(inputName(field)) ?? []).filter(Boolean)
      return { field, values, seen, isChanged: digestOf(values) !== seen[0] }
    })
}
