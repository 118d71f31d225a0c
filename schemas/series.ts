import { StackIcon } from '@sanity/icons'
import { defineField, defineType, type ValidationContext } from 'sanity'
import { fetchOthers } from './other-documents'

export const series = defineType({
  name: 'series',
  type: 'document',
  icon: StackIcon,
  fields: [
    defineField({
      name: 'title',
      description: 'To add an article, open it and choose this series near the end of its form.',
      type: 'string',
      validation: (rule) => rule.required().error('Give the series a title.'),
    }),
  ],
})

export async function checkSeriesNumber(
  number: number | undefined,
  context: ValidationContext,
): Promise<true | string> {
  const seriesId = (context.document?.series as { _ref?: string } | undefined)?._ref
  if (!seriesId) return true
  const others = await fetchOthers<{ title: string | null; seriesNumber: number | null }>(
    context,
    'series._ref == $seriesId',
    'title, seriesNumber',
    { seriesId },
  )
  const next = Math.max(0, ...others.map((other) => other.seriesNumber ?? 0)) + 1
  const advice = `The next free number is ${next}.`
  if (number === undefined) return `Give the article its number in the series. ${advice}`
  if (!Number.isInteger(number) || number < 1) return `Use a whole number from 1 up. ${advice}`
  const rival = others.find((other) => other.seriesNumber === number)
  return rival ? `“${rival.title ?? 'Untitled'}” is already number ${number}. ${advice}` : true
}
