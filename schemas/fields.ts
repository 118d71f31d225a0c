// Fields that several types share.
import { defineField, type FieldDefinition } from 'sanity'

/** The one field without which a document cannot be published. */
export function nameField(name: string, title: string, ifMissing: string): FieldDefinition {
  return defineField({
    name,
    title,
    type: 'string',
    validation: (rule) => rule.required().error(ifMissing),
  })
}

/** A picture's description, required once `pictureField` beside it holds a picture. */
export function altField(name = 'alt', pictureField = 'asset'): FieldDefinition {
  return defineField({
    name,
    title: 'What the picture shows',
    description: 'One sentence for people who cannot see it.',
    type: 'string',
    validation: (rule) =>
      rule.custom((alt, { parent }) =>
        Object(parent)[pictureField] && !alt?.trim()
          ? 'Describe the picture for people who cannot see it.'
          : true,
      ),
  })
}

export const searchDescriptionField = defineField({
  name: 'description',
  title: 'Description for search engines',
  description: 'One or two sentences, shown in search results and when the page is shared.',
  type: 'text',
  rows: 2,
  validation: (rule) =>
    rule.max(170).warning('Search engines cut this off at about 170 characters.'),
})

export const headingField = defineField({ name: 'heading', type: 'string' })
export const textField = defineField({ name: 'text', type: 'text', rows: 3 })
export const buttonLabelField = defineField({
  name: 'buttonLabel',
  title: 'Button',
  type: 'string',
})

interface PageReference {
  type: 'reference'
  to: { type: string }[]
  weak: true
  options: { disableNew: true }
}

/** A weak reference lets a page be unpublished while linked to. Other pages then drop the link. */
export function pageReference(types: string[]): PageReference {
  return {
    type: 'reference',
    to: types.map((type) => ({ type })),
    weak: true,
    options: { disableNew: true },
  }
}

export const articleReference = pageReference(['article'])
