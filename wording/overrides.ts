// Checks the wording that staff enter in Site settings against the message that it replaces.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import { en } from './catalogs/en'
import type { MessageKey } from './translate'

export const isMessageKey = (key: unknown): key is MessageKey =>
  typeof key === 'string' && Object.hasOwn(en, key)

/** In ICU syntax a straight apostrophe escapes the brace after it, which would break `l'{name}`. */
export const withPlainApostrophes = (text: string): string => text.replaceAll("'", '’')

/** Why the text cannot replace that message, if it cannot. */
export function overrideProblem(key: MessageKey, text: string): string | undefined {
  if (!text.trim()) return 'Enter the wording, or go back to the standard one.'
  const standard = placeholdersIn(parse(en[key]))
  let own: Map<string, Use>
  try {
    own = placeholdersIn(parse(withPlainApostrophes(text)))
  } catch {
    return 'A brace or a tag is not closed, or a plural lacks its “other” form. Compare it with the standard wording.'
  }
  for (const [name, use] of own) {
    if (!standard.has(name)) {
      const known = [...standard.keys()].join(', ') || 'none'
      return `${name} is not a placeholder of this text. It has: ${known}.`
    }
    if (use !== 'text' && use !== standard.get(name))
      return `Write ${name} as the standard wording does.`
  }
  const [missing] = [...standard].find(([name, use]) => use !== 'choice' && !own.has(name)) ?? []
  return missing && `Keep the placeholder ${missing}.`
}

type Use = 'text' | 'number' | 'choice' | 'unsupported'

/** By their spelling, such as `{name}` or `<link>`. */
function placeholdersIn(
  elements: MessageFormatElement[],
  found = new Map<string, Use>(),
): typeof found {
  for (const element of elements) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue
    const name = element.type === TYPE.tag ? `<${element.value}>` : `{${element.value}}`
    if ((found.get(name) ?? 'text') === 'text') found.set(name, kindOfUse(element))
    if (element.type === TYPE.tag) placeholdersIn(element.children, found)
    if ('options' in element)
      for (const { value } of Object.values(element.options)) placeholdersIn(value, found)
  }
  return found
}

function kindOfUse(element: MessageFormatElement): Use {
  if (element.type === TYPE.argument || element.type === TYPE.tag) return 'text'
  if (element.type === TYPE.select) return 'choice'
  const isPlural = element.type === TYPE.plural && !element.offset
  return isPlural || (element.type === TYPE.number && !element.style) ? 'number' : 'unsupported'
}
