import { countLineEnds } from '../notes'
import type { Cursor, Rule } from '../preprocess'

/** A comment's words are never repeated in a note, as a report may be passed around. */
export function leaveOutComment(at: Cursor): string {
  const last = at.line + countLineEnds(at.source)
  at.note(`A private comment was left out${last > at.line ? `, down to line ${last}` : ''}.`)
  return ''
}

/** A comment that is never closed hides the rest of the text, as it did where it was written. */
export function leaveOutRest(at: Cursor): string {
  at.note(`The comment that opens with ${at.source} is never closed, so the rest was left out.`)
  at.hold({ cause: 'A comment in it is never closed.' })
  at.end = at.scan.text.length
  return ''
}

export const commentRules: Rule[] = [
  {
    pattern: /<!--/g,
    read(_, at) {
      const startsLine = at.margin !== undefined
      if (at.takeUntil('--!?>') === undefined) return startsLine ? leaveOutRest(at) : undefined
      // On a line of its own, a comment ends a paragraph or a list.
      return startsLine && /^[ \t]*\n/.test(at.scan.text.slice(at.end, at.end + 80))
        ? '<!---->'
        : ''
    },
  },
]

export const obsidianComment: Rule = {
  pattern: /%%/g,
  read(_, at) {
    if (isPercentage(at)) return undefined
    if (at.takeUntil('%%') === undefined) {
      const opensOne = at.margin !== undefined || /^\s%%\s$/.test(around(at))
      return opensOne ? leaveOutRest(at) : undefined
    }
    // A batch file's `%%a` and `%%b` are not a comment, although Obsidian would read them as one.
    if (at.context.dialect || !/\w/.test(at.scan.text[at.end] ?? '')) return leaveOutComment(at)
    at.hold({
      cause: 'It has text between two %%, which in Obsidian would be a private comment.',
      advice: 'If it is ordinary text, add --ignore %%.',
      name: '%%',
    })
    at.note('The text between two %% was kept. If it is a private comment, delete it.')
    return at.source
  },
}

export const kramdownComment: Rule = {
  pattern: /\{::comment\}/g,
  read: (_, at) =>
    at.takeUntil('\\{:/(?:comment)?\\}') === undefined ? leaveOutRest(at) : leaveOutComment(at),
}

/** Mistaking `100%%` for the start of a comment would swap comments and text from there on. */
function isPercentage(at: Cursor): boolean {
  if (!/^\d/.test(around(at))) return false
  const [rest = ''] = at.scan.text.slice(at.end, at.end + 5000).split('\n\n', 1)
  return (rest.match(/%%/g)?.length ?? 0) % 2 === 0
}

function around({ scan, start, end }: Cursor): string {
  return scan.text.slice(start - 1, end + 1)
}
