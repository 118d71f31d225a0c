// What can stand between the paragraphs of rich text, in the order of the Studio's toolbar.
import { readPastedAddress, socialPostEmbed, videoEmbed, type Embed } from './embeds'

interface BlockOptions {
  /** The fields that search and the reading time count. A dot leads into a list's items. */
  textFields: readonly string[]
  /** For a block that shows its `url` in a frame, which the security policy must then allow. */
  embed?: (url: string) => Embed | undefined
}

export const blockTable = {
  image: { textFields: ['caption'] },
  code: { textFields: ['code'] },
  callout: { textFields: ['content'] },
  table: { textFields: ['rows.cells'] },
  button: { textFields: [] },
  file: { textFields: ['title'] },
  quotation: { textFields: ['text', 'source'] },
  questions: { textFields: ['items.question', 'items.answer'] },
  people: { textFields: [] },
  logos: { textFields: ['items.name'] },
  video: { textFields: ['title'], embed: videoEmbed },
  socialPost: { textFields: ['text'], embed: socialPostEmbed },
  numbering: { textFields: [] },
  divider: { textFields: [] },
} as const satisfies Record<string, BlockOptions>

export type BlockType = keyof typeof blockTable

export const blockTypeNames = Object.keys(blockTable) as BlockType[]

/** A map, because a stored block's type can be any string. */
export const blockTypes = new Map<string, BlockOptions>(Object.entries(blockTable))

/** The block that a pasted URL or embed code stands for. Within other text it is only text. */
export function embedBlockFor(pasted: string): { _type: string; url: string } | undefined {
  const url = /^\s*(<.*>|\S+)\s*$/s.test(pasted) ? readPastedAddress(pasted)?.url : undefined
  const _type = url && blockTypeNames.find((type) => blockTypes.get(type)?.embed?.(url))
  return _type ? { _type, url } : undefined
}
