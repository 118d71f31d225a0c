import { expect, test } from 'vitest'
import { uploadFields } from '@/model/uploads'
import { contentTypes } from '.'

function holdsUpload(definition, seen = new Set()): boolean {
  if (['image', 'file'].includes(definition.type)) return true
  if (seen.has(definition)) return false
  seen.add(definition)
  const named = contentTypes.find(({ name }) => name === definition.type)
  const parts = [named ?? [], definition.fields ?? [], definition.of ?? []].flat()
  return parts.some((part) => holdsUpload(part, seen))
}

test('visitors are served the uploads of exactly those fields that can hold one', () => {
  const documents = contentTypes.filter(({ type }) => type === 'document')
  const fields = documents.flatMap((document) => document.fields)
  const names = fields.filter((field) => holdsUpload(field)).map(({ name }) => name)
  expect([...new Set(names)].sort()).toEqual(uploadFields)
})
