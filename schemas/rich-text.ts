import { defineArrayMember, defineType } from 'sanity'
import { blockMembers } from './blocks'
import { textOptions } from './marks'

export const richText = defineType({
  name: 'richText',
  title: 'Content',
  type: 'array',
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
