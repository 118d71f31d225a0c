import { CaseIcon } from '@sanity/icons'
import { defineField, defineType } from 'sanity'
import { altField, nameField } from './fields'
import { formerPathsField, pathField } from './path-fields'
import { warnIfStill } from './still-picture'

export const service = defineType({
  name: 'service',
  type: 'document',
  icon: CaseIcon,
  fields: [
    nameField('name', 'Name', 'Give the service a name.'),
    defineField({ name: 'description', type: 'text', rows: 4 }),
    defineField({
      name: 'overlayText',
      title: 'Invitation',
      description: 'A few words over the picture that invite a click.',
      type: 'string',
    }),
    defineField({
      name: 'img',
      title: 'Picture',
      type: 'image',
      options: { hotspot: true },
      validation: warnIfStill,
    }),
    altField('imgAltText', 'img'),
    defineField({
      name: 'message',
      title: 'Start of the message',
      description: 'Typed into the contact form when a visitor clicks this service.',
      type: 'text',
      rows: 2,
    }),
    pathField('service'),
    defineField({
      name: 'content',
      title: 'Text of its page',
      type: 'richText',
      validation: (rule) =>
        rule
          .custom((content, { document }) =>
            Object(content).length > 0 && !Object(document?.path).current
              ? 'Nobody can read this until the service has a path, above.'
              : true,
          )
          .warning(),
    }),
    formerPathsField,
  ],
  preview: { select: { title: 'name', subtitle: 'description', media: 'img' } },
})
