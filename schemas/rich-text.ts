import { toPlainText, type PortableTextBlock } from '@portabletext/react'
import { defineArrayMember, defineType } from 'sanity'
import { blockMembers } from './blocks'
import { textOptions } from './marks'

/** The first heading that is followed by the end, or by a heading that is not below it in rank. */
function emptyHeading(blocks: PortableTextBlock[]): string | undefined {
  const written = blocks.filter((block) => block?._type !== 'block' || toPlainText(block).trim())
  const rankOf = (block?: PortableTextBlock): number =>
    block ? Number(/^h(\d)$/.exec(block.style ?? '')?.[1] ?? Infinity) : 0
  const found = written.find(
    (block, at) => rankOf(block) < Infinity && rankOf(written[at + 1]) <= rankOf(block),
  )
  return found && toPlainText(found)
}

export const richText = defineType({
  name: 'richText',
  title: 'Content',
  type: 'array',
  validation: (rule) =>
    rule
      .custom((blocks) => {
        const heading = emptyHeading(Array.isArray(blocks) ? (blocks as PortableTextBlock[]) : [])
        return heading
          ? `Nothing stands under the heading “${heading}”. Write there, or delete it.`
          : true
      })
      .warning(),
  of: [
    defineArrayMember({
      type: 'block',
      styles: [
        { title: 'Normal', value: 'normal' },
        { title: 'Heading', value: 'h2' },
        { title: 'Subheading', value: 'h3' },
        { title: 'Small heading', value: 'h4' },
        { title: 'Quote', value: 'blockquote' },
      ],
      ...textOptions,
    }),
    ...blockMembers,
  ],
})
