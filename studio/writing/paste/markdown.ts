// Pasted Markdown becomes rich text, and one undo gives the text as it was copied.
import type { Editor } from '@portabletext/editor'
import { defineBehavior, effect } from '@portabletext/editor/behaviors'
import type { Block } from '@/convert/types'
import { newKey } from '../new-key'

/**
 * A fence, a table's rule, a subheading, two list items, a link, bold or inline code. A single `#`
 * is not enough, since it also starts a comment or a prompt.
 */
const MARKDOWN =
  /^ {0,3}(```|~~~)|^[ |:]*-{3,}[ :]*\|[ |:-]*$|^#{2,6} \S|^ *([-*+]|\d+\.) \S.*\n *([-*+]|\d+\.) \S|\[[^[\]\n]+\]\((https?:|\/)|(^|\s)\*\*\w[^*\n]*\*\*|(^|\s)`[^`\n]+`/m

/** A code editor copies HTML too, but only to color the text. Other HTML has its own structure. */
export function isMarkdown(text: string, html: string): boolean {
  const isRich = /<(h[1-6]|p|li|table|pre|a|b|strong|code)[\s>]/i.test(html)
  return !isRich && !text.startsWith('#!') && MARKDOWN.test(text.replaceAll('\r', ''))
}

export function pasteUndoably(editor: Editor, blocks: Block[], text: string): void {
  const insert = (inserted: Block[]): void =>
    editor.send({ type: 'insert.blocks', blocks: inserted, placement: 'auto' })
  // The form tidies the value later, so only its blocks and their words are compared.
  const outline = (): string =>
    JSON.stringify(editor.getSnapshot().context.value, [
      '_type',
      'children',
      'text',
      'style',
      'listItem',
      'marks',
      'code',
    ])
  insert(blocks)
  const pasted = outline()
  const showPlainText = (): void => {
    unregister()
    editor.send({ type: 'history.undo' })
    insert(text.trimEnd().split(/\r?\n/).map(paragraph))
  }
  const unregister = editor.registerBehavior({
    behavior: defineBehavior({
      on: 'history.undo',
      guard: () => outline() === pasted,
      actions: [() => [effect(() => void setTimeout(showPlainText))]],
    }),
  })
}

const paragraph = (text: string): Block => ({
  _type: 'block',
  _key: newKey(),
  style: 'normal',
  markDefs: [],
  children: [{ _type: 'span', _key: newKey(), text, marks: [] }],
})
