// Says how a draft differs from its live version. Every field becomes lines of text, so that a
// changed link, picture or setting shows as plainly as a changed word.
import { diffArrays } from 'diff'
import { contentOf } from '@/model/publishing/workflow'

export interface Piece {
  value: string
  added?: boolean
  removed?: boolean
}

export interface Difference {
  field: string
  lines: Piece[][]
}

/** Gives the title of a document or the name of an upload by its id, or a stored time in words. */
export type NameOf = (id: string) => string

export const isStoredTime = (text: string): boolean =>
  /^\d{4}-\d\d-\d\dT\S+$/.test(text) && !Number.isNaN(Date.parse(text))

export function differencesOf(live: object | null, draft: object, nameOf: NameOf): Difference[] {
  const [before, after] = [contentOf(live ?? {}), contentOf(draft)]
  return Object.keys({ ...after, ...before })
    .filter((field) => field !== '_type')
    .map((field) => ({
      field,
      lines: changedLines(linesOf(before[field], nameOf), linesOf(after[field], nameOf)),
    }))
    .filter(({ lines }) => lines.length > 0)
}

function changedLines(before: string[], after: string[]): Piece[][] {
  const runs = diffArrays(before, after)
  return runs.flatMap(({ value, added, removed }, at): Piece[][] => {
    // A line that replaces another is shown as one, with the words that changed.
    const replaced = added && runs[at - 1]?.removed ? runs[at - 1]!.value : []
    const replacing = removed && runs[at + 1]?.added ? runs[at + 1]!.value : []
    if (removed) return value.slice(replacing.length).map((line) => [{ value: line, removed }])
    if (!added) return []
    return value.map((line, index) => changedWords(replaced[index] ?? '', line))
  })
}

/** Lines that have little in common are easier to read whole, one after the other. */
function changedWords(before: string, after: string): Piece[] {
  const wordsIn = (line: string): string[] => line.match(/\S+\s*|\s+/g) ?? []
  const pieces = diffArrays(wordsIn(before), wordsIn(after)).map((run) => ({
    ...run,
    value: run.value.join(''),
  }))
  const kept = pieces
    .filter(({ added, removed }) => !added && !removed)
    .map(({ value }) => value)
    .join('')
  if (kept.length * 4 > after.length) return pieces
  return [
    { value: before, removed: true },
    { value: after, added: true },
  ].filter(({ value }) => value)
}

const MARKS: Record<string, string> = { strong: 'bold', em: 'italic' }
const STYLES: Record<string, string> = { h2: 'Heading', h3: 'Subheading', h4: 'Small heading' }

const FIELDS: Record<string, string> = {
  image: 'picture',
  eyebrow: 'line above the heading',
  rows: 'row',
  alt: 'description',
  asset: 'file',
  href: 'URL',
  url: 'URL',
  hotspot: 'focus',
  noindex: 'hidden from search engines',
}

const inWords = (name: string): string =>
  FIELDS[name] ?? name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

function linesOf(value: unknown, nameOf: NameOf): string[] {
  if (value === null || value === undefined || value === '') return []
  if (Array.isArray(value)) return value.flatMap((item) => linesOf(item, nameOf))
  if (typeof value === 'string' && isStoredTime(value)) return [nameOf(value)]
  if (typeof value !== 'object')
    return [typeof value === 'boolean' ? (value ? 'Yes' : 'No') : String(value)]
  const { _type, _ref, current } = Object(value)
  if (_ref) return [nameOf(String(_ref))]
  if (_type === 'slug') return linesOf(current, nameOf)
  if (_type === 'block') return [paragraphOf(value, nameOf)]
  if (_type === 'tableRow') {
    const { cells, links } = Object(value)
    return [[cells].flat().join(' | '), ...linesOf(links, nameOf)]
  }
  if (_type === 'siteLink' || _type === 'button') {
    const { label, target, href } = Object(value)
    const destination = linesOf(target?._ref ? target : href, nameOf).join('')
    return [
      `${_type === 'button' ? 'Button' : 'Link'} ${label ? `“${label}” ` : ''}to ${destination}`,
    ]
  }
  const kind = _type ? `${inWords(String(_type))}, ` : ''
  const lines = Object.entries(value)
    .filter(([name]) => !name.startsWith('_'))
    .sort(([one], [other]) => one.localeCompare(other))
    .flatMap(([name, item]) =>
      linesOf(item, nameOf).map((line) => `${kind}${inWords(name)}: ${line}`),
    )
  return lines.length > 0 || !_type ? lines : [inWords(String(_type))]
}

function paragraphOf(block: object, nameOf: NameOf): string {
  const { style = 'normal', listItem, level = 1, children, markDefs } = Object(block)
  const describe = (mark: string): string => {
    const definition = [markDefs].flat().find((each) => each?._key === mark)
    if (!definition) return MARKS[mark] ?? mark
    const { _key, _type, ...fields } = definition
    return `link to ${linesOf(Object.values(fields), nameOf).join(' ')}`
  }
  const words = [children].flat().map((child) => {
    if (typeof child?.text !== 'string') return `[${linesOf(child, nameOf).join('; ')}]`
    const marks = [child.marks ?? []].flat().map(describe).sort()
    return marks.length > 0 ? `${child.text} [${marks.join(', ')}]` : child.text
  })
  const bullet = listItem
    ? `${'  '.repeat(Math.max(0, Math.min(level - 1, 9)) || 0)}${listItem === 'number' ? '#.' : '•'} `
    : ''
  return bullet + (style === 'normal' ? '' : `${STYLES[style] ?? style}: `) + words.join('')
}
