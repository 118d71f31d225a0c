// Turns what Word, Google Docs or a web page put on the clipboard into an article's blocks.
import type { ChangeKind } from '@/convert/changes'
import { richTextFromHtml } from '@/convert/rich-text'
import type { Block } from '@/convert/source'
import { newKey } from '../new-key'

export interface Pasted {
  blocks: Block[]
  /** How many were left out. */
  pictures: number
  changes: ChangeKind[]
}

/** A clipboard is full of what the writer never saw, and of links to what they did not copy. */
const UNSEEN: ChangeKind[] = ['script', 'style', 'hidden', 'drawing', 'deadLink', 'nearLink']

/**
 * `text` is the same clipboard as plain text. With `textOnly`, as a callout needs, headings, tables
 * and code become paragraphs.
 */
export function blocksFromHtml(html: string, text: string, textOnly = false): Pasted {
  const page = new DOMParser().parseFromString(html, 'text/html')
  const { blocks, changes } = richTextFromHtml(page, { newKey }, { text, textOnly })
  const kinds = changes.map(({ kind }) => kind).filter((kind) => !UNSEEN.includes(kind))
  return {
    blocks,
    pictures: kinds.filter((kind) => kind === 'picture').length,
    changes: [...new Set(kinds)].filter((kind) => kind !== 'picture'),
  }
}
