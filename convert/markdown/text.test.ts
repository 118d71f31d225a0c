import { describe, expect, test } from 'vitest'
import { readMarkdown } from '.'
import { parseHtml } from '../parse-html'
import { richTextFromHtml } from '../rich-text'

function convert(text, fileName = 'a.md', options = {}) {
  const { html, notes } = readMarkdown(text, { fileName, ...options })
  const { blocks } = richTextFromHtml(parseHtml(html), {
    picture: (address) => ({ address }),
    link: (address) => ({ href: address.replace(/^(?!\/|\w+:)/, '/near/') }),
  })
  return { blocks: blocks.map(brief), notes: notes.map((note) => `${note.line}: ${note.message}`) }
}

/** A text block as `style:text{marks}`, and any other block as its fields. */
function brief({ _key, ...block }: any) {
  if (block.rows) return block.rows.map(({ cells }) => cells)
  if (block.tone) return { tone: block.tone, content: block.content.map(brief) }
  if (block._type !== 'block') return block
  const spans = block.children.map(({ text, marks, content }) => {
    if (content) return `^[${content.map(brief)}]`
    const named = marks.map(
      (mark) => block.markDefs.find(({ _key }) => _key === mark)?.href ?? mark,
    )
    return marks.length > 0 ? `${text}{${named}}` : text
  })
  const kind = block.listItem ? block.listItem + block.level : block.style
  return `${kind}:${spans.filter(Boolean).join('|')}`
}

const image = (fields = {}) => ({ _type: 'image', address: 'a.png', ...fields })
const code = (code, language?) => ({ _type: 'code', code, language })
const callout = (tone, ...content) => ({ tone, content })
const video = { _type: 'video', url: 'https://www.youtube.com/watch?v=aaaaaaaaaaa' }
const continued = { _type: 'numbering' }

type Case = [name: string, text: string, blocks: unknown[], ...notes: RegExp[]]

function check(fileName: string, cases: Case[]) {
  for (const [name, text, blocks, ...notes] of cases) {
    test(name, () => {
      expect(convert(text, fileName)).toEqual({
        blocks,
        notes: notes.map((note) => expect.stringMatching(note)),
      })
    })
  }
}

describe('any Markdown', () => {
  check('a.md', [
    ['wrapped lines', 'a\nb  \nc\\\nd<br>\ne', ['normal:a b\nc\nd\ne']],
    ['the title', '# A\n\n## b\n### c', ['h2:b', 'h3:c']],
    ['a no-break space after a mark', '##\u00A0a\n-\u00A0b', ['h2:a', 'bullet1:b']],
    ['a link inside bold text', '**[a](/x) b** c', ['normal:a{strong,/x}| b{strong}| c']],
    ['a domain, which is no link', 'bank.example.com', ['normal:bank.example.com']],
    ['a script address', '[a](javascript:alert(1))', ['normal:[a](javascript:alert(1))']],
    ['struck text', '~~not~~ so', [expect.stringMatching(/^normal:not\{strike[\w-]*\}\| so$/)]],
    ['task boxes', '- [x] a\n- [ ] b', ['bullet1:☑ a', 'bullet1:☐ b']],
    [
      'footnotes',
      'a[^1] b^[c]\n\n[^1]: [d](/x)\n[^2]: e',
      ['normal:a|^[normal:d{/x}]| b|^[normal:c]'],
      /^4: The footnote \[\^2\] was left out/,
    ],
    [
      'links to headings',
      '[a](#own) [b](#what--why)\n\n## Who {#own}\n## 2. What & why',
      ['normal:a{#who}| |b{#2-what-why}', 'h2:Who', 'h2:2. What & why'],
    ],
    [
      'a list with code in an item',
      '1. a\n\n   ```sh\n   b\n   ```\n1. c',
      ['number1:a', code('b', 'sh'), continued, 'number1:c'],
    ],
    ['a list that starts at 5', '5. a', [{ ...continued, start: 5 }, 'number1:a']],
    ['a callout', '> [!Caution]\n> a\n> - b', [callout('warning', 'normal:a', 'bullet1:b')]],
    ['a callout with a title', '> [!faq]- A\n> b', [callout('note', 'normal:A{strong}|\nb')]],
    ['an aside', ':::tip\na\n:::', [callout('tip', 'normal:a')]],
    [
      'Notion’s callout',
      '<aside>\n💡 **a**\n- b\n\n</aside>\n\nc',
      [callout('note', 'normal:a{strong}', 'bullet1:b'), 'normal:c'],
    ],
    [
      'a picture in a sentence',
      'a ![b \\* *c*](a.png "d") e',
      ['normal:a', image({ alt: 'b * c', caption: 'd' }), 'normal:e'],
    ],
    ['Notion’s caption', '![b](a.png)\n\nb', [image({ alt: 'b', caption: 'b' })]],
    ['a file name with a space', '![](a b.png)', [image({ address: 'a%20b.png' })]],
    [
      'a formula in a sentence',
      'If $\\{a_1 * b_2\\}$ holds',
      ['normal:If |\\{a_1 * b_2\\}{code}| holds'],
      /^1: .* formulas/,
    ],
    ['prices and variables', '$5 or 6$, $7-$8, $MY_DIR/$B', ['normal:$5 or 6$, $7-$8, $MY_DIR/$B']],
    ['Notion’s placeholder for a description', '![Untitled](a.png)', [image()]],
    ['a formula', '$$\na_1 * b_2\n$$', [code('a_1 * b_2', 'latex')], /^1: .* formulas/],
    [
      'a social post',
      '```social-post\nURL: https://x.test/1\ntext: Rule #1: patch\n```',
      [{ _type: 'socialPost', url: 'https://x.test/1', text: 'Rule #1: patch' }],
    ],
    ['a video without an address', '```video\na\n```', [code('a', 'video')], /needs a line "url:/],
  ])
})

describe('HTML', () => {
  check('a.md', [
    [
      'tags that a sentence names',
      'Type <name> or <script> <b>now</b>.\n\nNext',
      ['normal:Type <name> or <script> |now{strong}|.', 'normal:Next'],
    ],
    ['a script in a sentence', 'a <script>b</script>', ['normal:a <script>b</script>'], /as text/],
    ['a script', '<script>\na\n\nb\n</script>\n\nc', ['normal:c']],
    ['code', '<div><pre>\na *b*\n\n  c</pre></div>', [code('a *b*\n\n  c')]],
    ['Markdown in a wrapper', '<center>**a**</center>', ['normal:a{strong}']],
    ['a stray closing tag', '<figure><img src="a.png"></img></figure>', [image()]],
  ])
})

describe('private comments', () => {
  const said = /^\d: A private comment was left out(, down to line \d)?\.$/
  check('a.md', [
    ['HTML’s', 'a <!-- x\n\ny --> b\n\n<!--more-->\nc', ['normal:a b', 'normal:c']],
    ['Obsidian’s, around code', 'a %% x\n\n```\ny\n```\n%% b', ['normal:a b'], said],
    ['in an inner list', '- a\n    - b %% x %%', ['bullet1:a', 'bullet2:b'], said],
    ['after a stray backtick', '- a `\n- %% x %% `', ['bullet1:a `', 'bullet1:`'], said],
    ['after a percentage', '100%% a %% x %% 5%% y %%', ['normal:100%% a 5'], said],
    ['Liquid’s', 'a{% comment %}x{% endcomment %}', ['normal:a'], said],
    ['Kramdown’s', 'a{::comment}x{:/}', ['normal:a'], said],
    ['one that is never closed', 'a %% x\n\ny', ['normal:a'], /^1: .* never closed/],
    [
      'what is none',
      '100%% `%% a %%`\n\n    %% b %%',
      ['normal:100%% |%% a %%{code}', code('%% b %%')],
    ],
  ])
  check('a.mdx', [['MDX’s', 'a {/* it’s\n\nx */}', ['normal:a'], said]])
})

describe('Hugo', () => {
  check('a.md', [
    ['a video', '{{< youtube aaaaaaaaaaa >}}\na', [video, 'normal:a']],
    [
      'a figure',
      '{{< figure src="a.png" alt="b" caption="c" >}}',
      [image({ alt: 'b', caption: 'c' })],
    ],
    ['code', '{{< highlight sh >}}\na %% b\n{{< / highlight >}}', [code('a %% b', 'sh')]],
    ['a link', '[a]({{< relref "b.md#c" >}})', ['normal:a{/near/b.md#c}']],
    [
      'a theme’s callout',
      '{{% notice warning %}}\n    - a\n{{% /notice %}}',
      [callout('warning', 'bullet1:a')],
      /became a callout/,
    ],
    [
      'unknown shortcodes',
      '{{< box size="wide" >}}\n\na {{< tint >}}b{{< /tint >}}',
      ['normal:a b'],
      /^1: \{\{< box size="wide" >\}\} was left out\./,
      /^3: .* its text was kept/,
    ],
    [
      'shortcodes in code',
      '`{{< a >}}` `{{</* b */>}}`',
      ['normal:{{< a >}}{code}| |{{< b >}}{code}'],
    ],
  ])
})

describe('Jekyll', () => {
  check('a.md', [
    [
      'code in a list',
      '1. a\n\n   {% highlight sh %}\n   b\n\n     c\n   {% endhighlight %}\n2. d',
      ['number1:a', code('b\n\n  c', 'sh'), continued, 'number1:d'],
    ],
    [
      'addresses',
      '[a]({{ site.baseurl }}/b) [c]({{ "d" | relative_url }}) [e]({% post_url 2020-01-01-f %})',
      ['normal:a{/b}| |c{/d}| |e{/near/2020-01-01-f.md}'],
    ],
    ['an include', '{% include embed/youtube.html id="aaaaaaaaaaa" %}', [video]],
    [
      'a gallery',
      '---\ngallery:\n  - image_path: a.png\n    alt: b\n---\n{% include gallery caption="c" %}',
      [image({ alt: 'b' }), 'normal:c'],
    ],
    ['variables', '---\nb: c\n---\n{% assign a = page.b %}{{ a }}', ['normal:c']],
    [
      'what it cannot work out',
      'a {{ site.title }} {{7*7}}',
      ['normal:a {{7*7}}'],
      /site\.title \}\} was left out/,
      /stays as text/,
    ],
    ['raw text', '{% raw %}{{ a }}{% endraw %}', ['normal:{{ a }}']],
    ['raw code', '```\n{% raw %}\n{{ a }}\n{% endraw %}\n```', [code('{{ a }}')]],
    [
      'attributes',
      '* TOC\n{:toc}\n\n> [a](/b){:target="_blank"}\n{: .prompt-tip }',
      [callout('tip', 'normal:a{/b}')],
    ],
  ])
})

describe('Obsidian', () => {
  check('a.md', [
    [
      'wiki links',
      '[[A b|c]] [[#D e]]\n\n## D e',
      ['normal:c{/near/A%20b.md}| |D e{#d-e}', 'h2:D e'],
    ],
    ['brackets that are none', '[[ -f a ]] b[[1]]', ['normal:[[ -f a ]] b[[1]]']],
    [
      'pictures',
      '![[a.png|300]] ![[a.png|b]] ![c|20](a.png)',
      [image(), image({ alt: 'b' }), image({ alt: 'c' })],
    ],
    ['an embedded note', '![[A]]', ['normal:A{/near/A.md}'], /became a link/],
    ['highlights and block ids', '==a== b==c== ^1a2b3c', ['normal:a b==c==']],
  ])
  test('line ends', () => {
    expect(convert('a\nb', 'a.md', { breaks: true }).blocks).toEqual(['normal:a\nb'])
  })
})

describe('MDX', () => {
  check('a.mdx', [
    [
      'imports and exports',
      "import a from 'a.png'\n\nexport const b = {\n\n  c: 1 }\n\n<Image src={a} width={3} />\n\nimport duties",
      [image(), 'normal:import duties'],
      /^3: This code was left out/,
    ],
    [
      'indented components',
      '<Tabs>\n    <Tab label="A">\n        ```\n        {b} <C />\n        ```\n    </Tab>\n</Tabs>',
      ['normal:A{strong}', code('{b} <C />')],
      /^1: <Tabs>/,
      /^2: <Tab label="A">/,
    ],
    ['code in a tag', '<Chart on={() => a > b} />\n\nc', ['normal:c'], /<Chart .* was left out/],
    ['expressions', 'a{" "}b {props.c}', ['normal:a b'], /\{props\.c\} was left out/],
    ['HTML', '<div style={{ a: 1 }}>\n    **b**\n</div>', ['normal:b{strong}']],
  ])
  test('braces that are never closed, past the limit', () => {
    expect(() => convert('{ '.repeat(400), 'a.mdx')).toThrow('more than 300 tags or braces')
  })
})

test('a block names its line in the file, whatever was taken out above it', () => {
  const { html } = readMarkdown('---\na: b\n---\n%%\nx\n%%\n\n{{< toc >}}\nc', { fileName: 'a.md' })
  expect(html).toBe('<p data-line="9">c</p>\n')
})
