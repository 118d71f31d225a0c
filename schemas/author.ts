import { UserIcon } from '@sanity/icons'
import { defineField, defineType } from 'sanity'
import { nameField } from './fields'
import { oldAddressesField } from './old-addresses'
import { formerPathsField, pathField } from './path-fields'

export const author = defineType({
  name: 'author',
  type: 'document',
  icon: UserIcon,
  fields: [
    nameField('name', 'Name', 'Give the author a name.'),
    defineField({ name: 'title', title: 'Job title', type: 'string' }),
    defineField({
      name: 'signatureText',
      title: 'About the author',
      description: 'A few sentences, shown under each of their articles.',
      type: 'text',
      rows: 4,
    }),
    defineField({
      name: 'image',
      title: 'Portrait',
      description: 'Shown in a circle, beside the name.',
      type: 'image',
      options: { hotspot: { previews: [{ title: 'As the portrait', aspectRatio: 1 }] } },
    }),
    pathField('author'),
    formerPathsField,
    oldAddressesField,
  ],
  preview: { select: { title: 'name', subtitle: 'title', media: 'image' } },
})
