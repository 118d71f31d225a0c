import { contentTypes, isSingleType } from '@/schemas'

/** What the Studio calls a type, such as "Questionnaire". */
export function typeTitle(type: string): string {
  const { title } = contentTypes.find(({ name }) => name === type) ?? {}
  return title ?? type.charAt(0).toUpperCase() + type.slice(1)
}

/** The fields that `titleOf` reads. */
export const titleFields = ['name', 'title', 'from']

export function titleOf(document: { _type: string; [field: string]: unknown }): string {
  if (isSingleType(document._type)) return typeTitle(document._type)
  const title = titleFields.map((field) => document[field]).find(Boolean)
  return typeof title === 'string' ? title : 'Untitled'
}
