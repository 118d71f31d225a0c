// Turns what Word, Google Docs or a web page put on the clipboard into an article's blocks.
import type { ChangeKind } from '@/convert/changes'
import { TooDeep } from '@/convert/html/dom'
import { richTextFromHtml, type Converted } from '@/convert/rich-text'
import type { Block } from '@/convert/types'
import { newKey } from '../new-key'

export interface Pasted {
  blocks: Block[]
  /** How many were left out. */
  pictures: number
  changes: ChangeKind[]
  /** For each kind of change, the words at or before the first one. */
  places: Partial<Record<ChangeKind, string>>
  /** Text was left out that could not be read in the source. The clipboard's plain text has it. */
  conceals: boolean
  /** Why nothing can be pasted. */
  refusal?: string
}

/** A clipboard is full of what the writer never saw, and of links to what they did not copy. */
const UNSEEN: ChangeKind[] = ['script', 'style', 'drawing', 'deadLink', 'nearLink']
const CONCEALED: ChangeKind[] = ['concealed', 'coveredText', 'hidden']

/**
 * `text` is the same clipboard as plain text. With `textOnly`, as a callout needs, headings, tables
 * and code become paragraphs.
 */
export function blocksFromHtml(html: string, text: string, textOnly = false): Pasted {
  const page = new DOMParser().parseFromString(html, 'text/html')
  try {
    return summary(richTextFromHtml(page, { newKey }, { text, textOnly }))
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error
    return { ...summary({ blocks: [], changes: [] }), refusal: error.message }
  }
}

function summary({ blocks, changes }: Pick<Converted, 'blocks' | 'changes'>): Pasted {
  const told = changes.filter(({ kind }) => !UNSEEN.includes(kind))
  const kinds = told.map(({ kind }) => kind)
  const conceals = kinds.some((kind) => CONCEALED.includes(kind))
  const places: Pasted['places'] = {}
  // A detail is cut from the source, so it could quote what was concealed.
  for (const { kind, near, detail } of told) places[kind] ||= conceals ? near : (near ?? detail)
  return {
    blocks,
    pictures: kinds.filter((kind) => kind === 'picture').length,
    changes: [...new Set(kinds)].filter((kind) => kind !== 'picture'),
    places,
    conceals,
  }
}
