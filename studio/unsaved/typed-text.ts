import { diffWordsWithSpace } from 'diff'

interface Versions {
  seen: unknown[]
  mine: unknown
}

/** Typed words are in their place if this many characters beside them are the same too. */
const CONTEXT_LENGTH = 12
const FORMATTING = ['style', 'listItem', 'marks']

const withoutSpaces = (text: string): string => text.replace(/\s/g, '')

/** All the text in a value, with a line for each paragraph or field. */
export function textOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value)
  if (!value || typeof value !== 'object') return ''
  if ('children' in value && Array.isArray(value.children)) {
    return value.children.map(textOf).join('')
  }
  return Object.entries(value)
    .filter(([name]) => !name.startsWith('_') && !FORMATTING.includes(name))
    .map(([, inner]) => textOf(inner))
    .filter(Boolean)
    .join('\n')
}

/** The writer's text in pieces, of which those that they typed are `added`. */
export function piecesOf({ seen, mine }: Versions): { value: string; added: boolean }[] {
  return diffWordsWithSpace(textOf(seen[0]), textOf(mine)).filter(({ removed }) => !removed)
}

/**
 * Whether a field has all the words that were typed, each in its place. Formatting and paragraph
 * breaks make no difference. Returns undefined if no word was typed.
 */
export function keepsTypedText(field: unknown, versions: Versions): boolean | undefined {
  const mine = withoutSpaces(textOf(versions.mine))
  const passages: string[] = []
  let end = 0
  for (const { value, added } of piecesOf(versions)) {
    const start = end
    end += withoutSpaces(value).length
    if (!added || start === end) continue
    const from = Math.max(0, start - CONTEXT_LENGTH)
    passages.push(mine.slice(from, start === 0 ? end + CONTEXT_LENGTH : end))
  }
  if (passages.length === 0) return undefined
  const text = withoutSpaces(textOf(field))
  return passages.every((passage) => text.includes(passage))
}
