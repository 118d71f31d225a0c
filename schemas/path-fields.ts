// The current and former paths of each type in model/urls/routed-types.ts.
import { defineArrayMember, defineField, type SlugValue, type ValidationContext } from 'sanity'
import {
  routedTypes,
  reservedReason,
  slugifyPath,
  type RoutedType,
} from '@/model/urls/routed-types'
import { fetchOthers } from './other-documents'
import { slugify } from '@/model/urls/slugify'

export function pathField(type: RoutedType): ReturnType<typeof defineField> {
  const { titleField: source, noun, optional, nested } = routedTypes[type]
  return defineField({
    name: 'path',
    type: 'slug',
    description: optional
      ? `With a path, the ${noun} has a page of its own. Without one, there is none.`
      : undefined,
    // Sanity's own check of uniqueness cannot name the other document.
    options: { source, slugify, isUnique: () => true },
    validation: (rule) => [
      rule.custom(async (slug, context) => {
        const path = slug?.current?.normalize('NFC') ?? ''
        if (!path.trim())
          return optional || `Give the ${noun} a path: type one, or make it from the title.`
        const tidy = slugifyPath(type, path)
        if (tidy !== path) {
          return `Use only small letters, digits and hyphens${tidy ? `, like this: ${tidy}` : '.'}`
        }
        const reserved = nested && reservedReason(path)
        if (reserved) return `${reserved} Choose another path.`
        const rival = await titleOfOther('path.current == $path', slug, source, context)
        return rival ? `The ${noun} “${rival}” already has this path. Add or change a word.` : true
      }),
      rule
        .custom(async (slug, context) => {
          const filter = '$path in formerPaths && path.current != $path'
          const rival = await titleOfOther(filter, slug, source, context)
          return rival
            ? `This was the path of “${rival}”. Old links to that ${noun} will lead here instead.`
            : true
        })
        .warning(),
    ],
  })
}

async function titleOfOther(
  filter: string,
  slug: SlugValue | undefined,
  titleField: string,
  context: ValidationContext,
): Promise<string | undefined> {
  if (!slug?.current) return undefined
  const projection = `"title": coalesce(${titleField}, "Untitled")`
  const [other] = await fetchOthers<{ title: string }>(context, filter, projection, {
    path: slug.current.normalize('NFC'),
  })
  return other?.title
}

/** The Studio's Publish and Unpublish fill this in, and the server does after a script's change. */
export const formerPathsField = defineField({
  name: 'formerPaths',
  title: 'Former paths',
  description: 'Anyone who opens one of these is sent on to the present path.',
  type: 'array',
  of: [defineArrayMember({ type: 'string' })],
  readOnly: true,
  hidden: ({ value }) => !Array.isArray(value) || value.length === 0,
})
