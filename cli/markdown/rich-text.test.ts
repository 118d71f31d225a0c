import { expect, test } from 'vitest'
import { richTextFrom } from './rich-text'

const convert = (markdown) =>
  richTextFrom(markdown, {
    name: 'a.md',
    link: ({ href }) => ({ _type: 'link', href }),
    image: ({ address, line }) => ({ address, line }),
  })

/** A text block as `style:text{marks}`, and any other block as its fields. */
function brief({ _key, ...block }) {
  if (block.rows) return block.rows.map(({ cells }) => cells)
  if (block.content) return { tone: block.tone, content: block.content.map(brief) }
  if (block._type !== 'block') return block
  const spans = block.children.map(({ text, marks }) => {
    const named = marks.map(
      (mark) => block.markDefs.find(({ _key }) => _key === mark)?.href ?? mark,
    )
    return marks.length > 0 ? `${text}{${named}}` : text
  })
  return `${block.listItem ? block.listItem + block.level : block.style}:${spans.join('|')}`
}

const image = (fields) => ({ _type: 'image', address: 'a.png', ...fields })
const continued = { _type: 'numbering' }
const startAt = (start) => ({ _type: 'numbering', start })

test.each([
  ['wrapped lines', 'one\ntwo  \nthree\\\nfour<br>\nfive', ['normal:one two\nthree\nfour\nfive']],
  ['headings', '# a\n## b\n### c\n##### d', ['h2:a', 'h2:b', 'h3:c', 'h4:d']],
  ['a no-break space after a mark', '##\u00A0a\n-\u00A0b\u00A0c', ['h2:a', 'bullet1:b\u00A0c']],
  ['a link inside bold text', '**[a](/x) b** c', ['normal:a{strong,/x}| b{strong}| c']],
  ['marks inside a link', '[*a* `b`](/x)', ['normal:a{em,/x}| {/x}|b{code,/x}']],
  ['a domain, which is no link', 'bank.example.com', ['normal:bank.example.com']],
  ['a script address', '[a](javascript:alert(1))', ['normal:[a](javascript:alert(1))']],
  ['struck-out text', '~~not~~ so', ['normal:~~not~~ so']],
  ['HTML in a sentence', 'Type <name> <b>now</b><!-- x -->', ['normal:Type <name> |now{strong}']],
  ['comments and rules', 'a\n\n<!--more-->\n\n***\n\nb', ['normal:a', 'normal:b']],
  ['lists', '1. a\n\n   b\n   - c\n2. d', ['number1:a|\n|b', 'bullet2:c', 'number1:d']],
  [
    'a list with code in an item',
    '1. a\n1. b\n\n   ```\n   c\n   ```\n\n   d\n1. e',
    ['number1:a', 'number1:b', { _type: 'code', code: 'c' }, 'normal:d', continued, 'number1:e'],
  ],
  [
    'a list that goes on after a picture, and a new one',
    '1. a\n\n![](a.png)\n\n2. b\n\nc\n\n1. d',
    ['number1:a', image({ line: 3 }), continued, 'number1:b', 'normal:c', 'number1:d'],
  ],
  ['a list that starts at 5', '5. a\n6. b', [startAt(5), 'number1:a', 'number1:b']],
  [
    'such a list in a callout',
    '> [!TIP]\n>\n> 5. a',
    [{ tone: 'tip', content: [startAt(5), 'number1:a'] }],
  ],
  ['a quotation', '> a\n> b', ['blockquote:a b']],
  [
    'a callout',
    '> [!Caution]\n> a\n> - b',
    [{ tone: 'warning', content: ['normal:a', 'bullet1:b'] }],
  ],
  ['code', '```js title=x\n![a](b)  \n```', [{ _type: 'code', language: 'js', code: '![a](b)  ' }]],
  [
    'a table',
    'a|**b**\n-|-\n[c](https://c.test)|',
    [
      [
        ['a', 'b'],
        ['c (https://c.test)', ''],
      ],
    ],
  ],
  [
    'a picture in a sentence',
    'a\nb ![c \\* *d*](a.png) e',
    ['normal:a b', image({ alt: 'c * d', line: 2 }), 'normal:e'],
  ],
  [
    'a picture as HTML',
    '<p align="center">\n  <img src="a.png" alt="b &amp; c">\n</p>',
    [image({ alt: 'b & c', line: 2 })],
  ],
  [
    "a video's embed code",
    '<iframe title="T" src="https://player.vimeo.com/video/1"></iframe>',
    [{ _type: 'video', url: 'https://player.vimeo.com/video/1', title: 'T' }],
  ],
  [
    'a social post',
    '```social-post\nURL: https://x.test/1\ntext: Rule #1: patch\n```',
    [{ _type: 'socialPost', url: 'https://x.test/1', text: 'Rule #1: patch' }],
  ],
])('%s', (_, markdown, expected) => {
  expect(convert(markdown).map(brief)).toEqual(expected)
})

test.each([
  ['a\n\n<div>\n<script>b</script>', 'a.md:4: The HTML <script> cannot be imported'],
  ['a|b\n-|-\nc|![d](a.png)', 'a.md:3: A table cannot hold a picture'],
  ['\n![a](my photo.png)', 'a.md:2: Write a picture as'],
  ['![[a.png]]', 'a.md:1: Write a picture as'],
  ['\n```video\ntitle: a\n```', 'a.md:2: A video block needs a line "url:'],
])('%j is refused at its line', (markdown, message) => {
  expect(() => convert(markdown)).toThrow(message)
})
