import { expect, test } from 'vitest'
import { piecesOf } from './cell-links'
import { withFootnoteNumbers } from './footnotes'
import { blocksOf, headingsOf, openingOf, readingMinutes, wordsOf } from './blocks'

const block = (text: string, style = 'h2') => ({ _type: 'block', style, children: [{ text }] })

test("heading anchors are readable and unique, and leave the page's own alone", () => {
  const content = ['What’s next?', "What's next", 'Contact', 'Sécurité', '???', ' '].map((text) =>
    block(text),
  )
  expect(headingsOf(blocksOf(content as never)).map(({ id }) => id)).toEqual([
    'whats-next',
    'whats-next-2',
    'contact-2',
    'sécurité',
    'section',
  ])
})

test('reading time counts 220 words a minute, and at least one', () => {
  expect(readingMinutes([block('word '.repeat(660), 'normal')] as never)).toBe(3)
  expect(readingMinutes(null)).toBe(1)
})

const footnote = (text: string) => ({ _type: 'footnote', content: [block(text, 'normal')] })
const paragraph = (...children: object[]) => ({ _type: 'block', style: 'normal', children })

test('a teaser and the search never take struck text as if it stood, or a power as a number', () => {
  const content: any = [
    paragraph(
      { text: 'Try ' },
      { text: 'ten ', marks: ['strike-through'] },
      { text: '2' },
      { text: '64', marks: ['sup'] },
      footnote('Estimated'),
    ),
  ]
  expect([openingOf(content), wordsOf(content)]).toEqual(['Try 2⁶⁴…', 'Try 2⁶⁴ Estimated'])
})

test('footnotes count through callouts, and those that say the same share a number', () => {
  const callout = { _type: 'callout', content: [paragraph(footnote('b'), footnote(' '))] }
  const { content, notes } = withFootnoteNumbers([
    paragraph(footnote('a')),
    callout,
    paragraph(footnote('a')),
  ] as never)
  expect(notes.map(wordsOf)).toEqual(['a', 'b'])
  expect(JSON.stringify(content).match(/(?<="number":)\d/g)).toEqual(['1', '2', '1'])
})

test.each([
  ['See PDF or PDF', ['PDF', 'PDF'], 'See [PDF] or [PDF]'],
  ['Reworded', ['PDF'], '[Reworded]'],
  ['All', [undefined], '[All]'],
  ['Only b', ['a b', 'b'], 'Only [b]'],
])('the cell “%s” with links on %j shows as %s', (cell, words, shown) => {
  const links = words.map((text) => ({ text }))
  const pieces = piecesOf(cell, links).map(({ text, link }) => (link ? `[${text}]` : text))
  expect(pieces.join('')).toBe(shown)
})
