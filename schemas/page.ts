import { DocumentIcon } from '@sanity/icons'
import { defineField, defineType } from 'sanity'
import { nameField } from './fields'
import { oldAddressesField, oldFilesField } from './old-addresses'
import { formerPathsField, pathField } from './path-fields'
import { seoField } from './seo'

export const page = defineType({
  name: 'page',
  type: 'document',
  icon: DocumentIcon,
  fields: [
    nameField('title', 'Title', 'Give the page a title.'),
    defineField({ name: 'content', type: 'richText' }),
    defineField({
      name: 'showContactForm',
      title: 'Show the contact form under the text',
      type: 'boolean',
      initialValue: false,
    }),
    pathField('page'),
    seoField,
    formerPathsField,
    oldAddressesField,
    oldFilesField,
  ],
  preview: {
    select: { title: 'title', path: 'path.current' },
    prepare: ({ title, path }) => ({
      title: title || 'Untitled page',
      subtitle: path && `/${path}`,
    }),
  },
})
