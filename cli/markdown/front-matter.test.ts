import { expect, test } from 'vitest'
import { splitFrontMatter } from './front-matter'

test.each([
  ['title: Rule #1: patch', 'Rule #1: patch'],
  ['title: 1984', '1984'],
  ['title:No space', 'No space'],
  ['title : @home & *away*', '@home & *away*'],
  ['title: C:\\new', 'C:\\new'],
  ['title: Kept # a comment', 'Kept'],
  ['title: "Say \\"no\\""', 'Say "no"'],
  ['title: >\n  Two\n  lines', 'Two lines'],
  ['title: Two\n  lines', 'Two lines'],
  ['title:\n  - One item', 'One item'],
])('%j is read as %j', (line, text) => {
  expect(splitFrontMatter(`---\nempty:\n${line}\n---\nText`, 'a.md').fields).toEqual([
    { key: 'title', text, place: 'a.md:3' },
  ])
})

test.each([
  ['---\ntitle: A\n\nText', 'a.md:1: The front matter has no closing line'],
  ['---\ntitle: A\ntitle: B\n---', 'a.md:3: This key is given twice'],
  ['\n---\ntitle: A\nJust words\n---', 'a.md:4: Write each field as "key: value"'],
  ['+++\ntitle = "A"\n+++', 'a.md:1: Write the front matter'],
])('%j is refused at its line', (text, message) => {
  expect(() => splitFrontMatter(text, 'a.md')).toThrow(message)
})
