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

test('a title and a picture’s description keep what is raised, lowered or struck out', () => {
  const { fields } = readMarkdown('# 2<sup>64</sup> Vec<T> ~~a~~ b', { fileName: 'a.md' })
  expect(fields.title).toBe('2⁶⁴ Vec<T> [struck out: a] b')
  expect(convert('![CO<sub>2</sub>](a.png)').blocks).toEqual([image({ alt: 'CO₂' })])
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
    ['highlights', '==a== b==c==', ['normal:a b==c==']],
  ])
  test('a block id is one in a vault alone', () => {
    expect(convert('a ^abc123', 'a.md', { dialect: 'obsidian' }).blocks).toEqual(['normal:a'])
    expect(convert('a ^abc123').blocks).toEqual(['normal:a ^abc123'])
  })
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

describe('what is not understood holds the post back', () => {
  const causes = (text, fileName = 'a.md', options = {}) =>
    readMarkdown(text, { fileName, ...options }).holds.map(({ line, cause }) => `${line}: ${cause}`)

  test.each([
    [
      'a\n\n{{% hugo-encryptor "pear" %}}\nb\n{{% /hugo-encryptor %}}',
      '3: The shortcode "hugo-encryptor"',
    ],
    ['{{< paywall >}}\nb', '"paywall"'],
    ['{{< private >}}b{{< /private >}}', '"private"'],
    ['{{< note >}}{{< lock >}}b{{< /lock >}}{{< /note >}}', '"lock"'],
    ['b {{< /lock >}}', 'closing tag "lock"'],
    ['{% if site.staff %}b{% endif %}', '"if"'],
    ['{% include members.html %}', '"members"'],
    ['{{ site.door_code }}', '"site.door_code"'],
    [':::secret\nb\n:::', '"secret"'],
    ['> [!private]\n> b', 'callout "private"'],
    ['<members-only>b</members-only>', 'tag "members-only"'],
    ['a <Locked>b</Locked>', 'tag "locked"'],
    ['Write %%a or %%b.', 'between two %%'],
    ['<!-- a\n\nb', 'never closed'],
    ['<SignedIn>b</SignedIn>', '"SignedIn"', 'a.mdx'],
    ['{isMember ? "b" : "c"}', 'JavaScript', 'a.mdx'],
  ])('%j', (text, cause, fileName?) => {
    expect(causes(text, fileName)).toEqual([expect.stringContaining(cause)])
  })

  test('but not what is known, or is only shown as code', () => {
    const text =
      '{{< tabs >}}{{< note >}}a{{< /note >}}{{< /tabs >}} `{{< lock >}}` <name>\n\n> [!tip]\n> b'
    expect(causes(text)).toEqual([])
  })

  test('the owner can say what a shortcode is', () => {
    const shortcodes = new Map(Object.entries({ pic: 'picture', run: 'code', tint: 'text' }))
    const text =
      '{{< pic title="b" src="a.png" >}}\n\n{{< run title="c" lang="sh" >}}\n# d\nrm *.a *.b\n{{< /run >}}\n\ne {{< Tint >}}f{{< /Tint >}}'
    expect(convert(text, 'a.md', { shortcodes })).toEqual({
      blocks: [image({ caption: 'b' }), 'normal:c', code('# d\nrm *.a *.b', 'sh'), 'normal:e f'],
      notes: [],
    })
    expect(causes(text, 'a.md', { shortcodes })).toEqual([])
    expect(causes('{{< pic >}}a{{< /pic >}}', 'a.md', { shortcodes })).toEqual([
      expect.stringContaining('said to be a picture'),
    ])
  })
})

describe('text arrives as it was typed', () => {
  test.each([
    ['hugo', 'Write %%a for one and %%b, or %% c %%.'],
    ['jekyll', '%% a %% [[menu.main]] ==b== 2 ^1000000'],
    ['astro', '{% if a %} {{ site.b }} {{< c >}}'],
    ['notion', '%% a %% {% b %}'],
    ['hugo', '{% import os %} {{ page.title }} {:ok} {::comment}'],
    [undefined, 'In Ruby, {:a => 1}'],
  ])('for %s, %j is no syntax', (dialect, text) => {
    expect(convert(text, 'a.md', { dialect })).toEqual({ blocks: [`normal:${text}`], notes: [] })
  })

  check('a.md', [
    ['%% of unknown origin', 'Write %%a or %%b.', ['normal:Write %%a or %%b.'], /^1: .* was kept/],
    ['spaces in code', 'a `b  c\td` e', ['normal:a |b  c\td{code}| e']],
    [
      'brackets in <pre>',
      '<pre>\n#include <string.h>\n<?php a->b\n</pre>',
      [code('#include <string.h>\n<?php a->b')],
    ],
    ['brackets in <code>', 'a <code>List<B></code>', ['normal:a |List<B>{code}']],
    [
      'a backtick in a tag’s code',
      'a {{< highlight sh >}}``b`{{< /highlight >}}',
      ['normal:a |``b`{code}'],
    ],
    [
      'a cell too many',
      '| a | b |\n|-|-|\n| c | d \\| e |\n| f | g | h |',
      [
        [
          ['a', 'b'],
          ['c', 'd | e'],
          ['f', 'g'],
        ],
      ],
      /^4: .*"h" was left out/,
    ],
    [
      'a footnote given twice',
      'a[^1]\n\n[^1]: b\n\n[^1]: c',
      ['normal:a|^[normal:c]'],
      /^3: .* given again/,
    ],
    ['a link to a paragraph', '[[A#^1a2b3c]]', ['normal:A{/near/A.md}'], /Only headings/],
  ])

  const list = (depth) =>
    Array.from({ length: depth }, (_, at) => `${'  '.repeat(at)}- a${at}`).join('\n')
  test('a list of 49 levels, and a refusal of what is deeper', () => {
    expect(convert(`${list(49)}\n\nEnd`).blocks.slice(-2)).toEqual([
      expect.stringMatching(/:a48$/),
      'normal:End',
    ])
    for (const depth of [50, 60])
      expect(() => convert(`${list(depth)}\n\nEnd`)).toThrow('too deeply at line 50')
    expect(() => convert(`${'>'.repeat(120)} a`)).toThrow('too deeply at line 1')
  })
})

test('a block names its line in the file, whatever was taken out above it', () => {
  const { html } = readMarkdown('---\na: b\n---\n%%\nx\n%%\n\n{{< toc >}}\nc', { fileName: 'a.md' })
  expect(html).toBe('<p data-line="9">c</p>\n')
})
