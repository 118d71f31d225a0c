// What may have hidden a text on the old site, by the name that `--ignore` takes.
import { expect, test } from 'vitest'
import { readMarkdown } from '../markdown'
import { parseHtml } from '../parse-html'
import { findHolds } from './holds'

const namesFor = (html: string) => findHolds(parseHtml(html)).map(({ name }) => name)

test.each([
  ['<div class="hidden">a</div>', '.hidden'],
  ['<p class="lead d-none">a</p>', '.d-none'],
  ['<div class="members-only"><p>a</p></div>', '.members-only'],
  ['<p class="is-style-spoiler">a</p>', '.is-style-spoiler'],
  ['<img class="blurred" src="a.png">', '.blurred'],
  ['<pre><span class="hidden">a</span></pre>', '.hidden'],
  ['<p class="has-base-color">a</p>', '.has-base-color'],
  ['<p style="opacity: 0">a</p>', 'opacity:0'],
  ['<p style="filter: blur(9px)">a</p>', 'filter:blur'],
  ['<p style="text-indent: -9999px">a</p>', 'text-indent:-9999px'],
  ['<p style="height: 0; overflow: hidden">a</p>', 'overflow:hidden'],
  ['<style>p { opacity: 0 }</style><p>a</p>', 'opacity:0'],
  ['<p>a <span style="color: #fff">b</span></p>', 'colors'],
  ['<p class="has-white-color">a</p>', 'colors'],
  ['<p style="color: transparent">a</p>', 'colors'],
  ['<p>a <mark style="background: black">b</mark></p>', 'colors'],
])('%s holds its post back', (html, name) => {
  expect(namesFor(html)).toEqual([name])
})

test.each([
  '<p class="has-text-align-center has-large-font-size has-vivid-red-color" style="margin:0">a</p>',
  '<p class="has-white-color has-black-background-color">a</p>',
  '<div class="wp-block-cover"><p class="has-white-color">a</p></div>',
  '<img class="alignleft size-full wp-image-7" src="a.png">',
  '<i class="fa fa-lock"></i><p hidden class="private">Left out</p>',
  '<pre class="brush: php; title: ;">a</pre><pre><span class="nf">a</span></pre>',
])('%s does not', (html) => {
  expect(namesFor(html)).toEqual([])
})

test.each([
  ['a.md', 'a\n{: style="display:none"}', ['display:none']],
  ['a.md', 'a\n{style="color: white"}', ['color:white']],
  ['a.md', 'a\n{: .wide .hidden}', ['.hidden']],
  ['a.md', 'a\n{: hidden}', ['hidden']],
  ['a.md', '## a {#top .hidden}', ['.hidden']],
  ['a.md', '{{< figure src="a.png" class="hidden" >}}', ['.hidden']],
  ['a.mdx', '<p className="hidden">a</p>', ['.hidden']],
  ['a.mdx', "<p style={{ borderTopColor: 'red', opacity: 0 }}>a</p>", ['opacity:0']],
  ['a.md', '[a](/b){:target="_blank"}[^1]\n{: .notice--info #top}\n\n[^1]: b\n\n```js\nc\n```', []],
])('in %s, %j is held for %j', (fileName, text, names) => {
  const { html, holds } = readMarkdown(text, { fileName })
  expect([...holds.map(({ name }) => name), ...namesFor(html)]).toEqual(names)
})
