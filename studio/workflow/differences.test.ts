import { expect, test } from 'vitest'
import { article, paragraph } from '@/tests/support/articles'
import { differencesOf } from './differences'

function shown(live: object | null, draft: object) {
  const mark = ({ value, added, removed }) =>
    added ? `+${value}+` : removed ? `-${value}-` : value
  const differences = differencesOf(live, draft, (id) => `“${id}”`)
  return Object.fromEntries(
    differences.map(({ field, lines }) => [
      field,
      lines.map((line) => line.map(mark as any).join('')),
    ]),
  )
}
const linked = (href: string) => paragraph('Our terms', { mark: { _type: 'link', href } })
const picture = (_ref: string) => ({ _type: 'image', alt: 'A lock', asset: { _ref } })

test('keys, revisions and former paths are no difference', () => {
  const content = [{ ...paragraph('Text of a'), _key: 'other' }]
  expect(
    shown(article('a'), article('drafts.a', { _rev: 'r', formerPaths: ['b'], content })),
  ).toEqual({})
})

test('only what changed is shown, word by word', () => {
  const text = (...texts: string[]) => ({ content: texts.map((each) => paragraph(each)) })
  expect(
    shown(
      article('a', { snippet: 'Old', ...text('Stays', 'We test ten things', 'Same', 'Goes') }),
      article('a', text('Stays', 'We test nine things', 'New', 'Same')),
    ),
  ).toEqual({ content: ['We test -ten -+nine +things', '+New+', '-Goes-'], snippet: ['-Old-'] })
})

test('a change that leaves the words alone shows too', () => {
  expect(
    shown(
      article('a', { content: [linked('/terms')], cover: picture('one'), seo: { noindex: false } }),
      article('a', { content: [linked('/other')], cover: picture('two'), seo: { noindex: true } }),
    ),
  ).toEqual({
    content: ['Our terms [link to -/terms]-+/other]+'],
    cover: ['picture, file: -“one”-+“two”+'],
    seo: ['hidden from search engines: -No-+Yes+'],
  })
})

test('all of a first version is new', () => {
  expect(shown(null, article('a'))).toMatchObject({ title: ['+Title of a+'], path: ['+a+'] })
})
