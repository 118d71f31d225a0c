// What an import records of the former site. model/urls/old-URLs.ts reads it.
import { defineArrayMember, defineField } from 'sanity'

export const oldAddressesField = defineField({
  name: 'oldAddresses',
  title: 'URLs on the former site',
  description: 'While this is published, anyone who opens one of these is sent here.',
  type: 'array',
  of: [defineArrayMember({ type: 'string' })],
  hidden: ({ value }) => !Array.isArray(value) || value.length === 0,
})

export const oldFilesField = defineField({
  name: 'oldFiles',
  type: 'array',
  hidden: true,
  of: [
    defineArrayMember({
      name: 'oldFile',
      type: 'object',
      fields: [
        defineField({ name: 'addresses', type: 'array', of: [{ type: 'string' }] }),
        defineField({ name: 'assetId', type: 'string' }),
      ],
    }),
  ],
})
