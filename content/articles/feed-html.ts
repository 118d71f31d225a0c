// An article's text as plain HTML with absolute URLs, for feed readers.
import { escapeHTML, toHTML, type PortableTextComponents } from '@portabletext/to-html'
import { safeHref } from '@/model/rich-text/embeds'
import type { BlockType } from '@/model/rich-text/blocks'
import { listOf } from '../content'
import { absoluteUrl } from '../links/absolute-url'
import type { ResolveLink, StoredLink } from '../links/links'
import { describeImage } from '../pictures/images'
import { blocksOf, type Block } from '../rich-text/blocks'
import { markedPiecesOf } from '../rich-text/cell-links'
import { withFootnoteNumbers } from '../rich-text/footnotes'
import type { RichText } from '../sanity.types'
import { filled, plain } from '../text'

type Writers = { [Type in BlockType]: (block: Extract<Block, { _type: Type }>) => string }

/** `escapeHTML` would turn repeated spaces into no-break spaces, which changes copied code. */
const escaped = (words: string): string => words.replace(/[&<>"]/g, escapeHTML)
const text = (value: unknown): string => escaped(filled(value) ?? '')
const tag = (name: string, inner: string): string => inner && `<${name}>${inner}</${name}>`

/** `articleHref` is where a reader finds what a feed cannot show. */
export function feedHtml(
  content: RichText | null,
  articleHref: string,
  resolve: ResolveLink,
): string {
  const link = (to: StoredLink | undefined, inner: string): string => {
    const href = safeHref(resolve(to)?.href ?? '')
    const url = href && URL.parse(href, absoluteUrl(articleHref))
    return url ? `<a href="${text(url.href)}">${inner}</a>` : inner
  }
  const writers: Writers = {
    image(image) {
      const { src } = describeImage(image, { maxWidth: 1200 }) ?? {}
      const picture = src && `<img src="${text(absoluteUrl(src))}" alt="${text(image.alt)}">`
      return picture ? tag('figure', picture + tag('figcaption', text(image.caption))) : ''
    },
    code: ({ code }) => tag('pre', tag('code', text(code))),
    callout: ({ content: inner }) => tag('blockquote', write(inner)),
    table({ rows, caption }) {
      const lines = listOf(rows).map(({ cells, links, marks }, row) => {
        const name = row === 0 ? 'th' : 'td'
        const written = (Array.isArray(cells) ? cells : []).map((cell, at) => {
          const pieces = markedPiecesOf(plain(cell), at, { links, marks }).map((piece) => {
            const words = escaped(piece.text)
            const inner = piece.isCode ? tag('code', words) : words
            return link(piece.link, piece.isBold ? tag('strong', inner) : inner)
          })
          return `<${name}>${pieces.join('')}</${name}>`
        })
        return tag('tr', written.join(''))
      })
      return tag('table', tag('caption', text(caption)) + lines.join(''))
    },
    button: (button) => tag('p', link(button, text(resolve(button)?.label))),
    file: ({ title }) => tag('p', link({ href: articleHref }, text(title) || '↓')),
    quotation: ({ text: words, source, url }) =>
      tag(
        'blockquote',
        tag('p', text(words)) +
          tag('cite', filled(source) ? link({ href: url }, text(source)) : ''),
      ),
    questions: ({ items }) =>
      listOf(items)
        .map(({ question, answer }) => tag('h4', text(question)) + write(answer))
        .join(''),
    people: () => '',
    logos: ({ items }) =>
      tag(
        'p',
        listOf(items)
          .map(({ name }) => text(name))
          .join(', '),
      ),
    video: ({ url, title }) => tag('p', link({ href: url }, text(title) || text(url))),
    socialPost: ({ url, text: words, author }) =>
      tag('blockquote', tag('p', text(words)) + link({ href: url }, text(author) || text(url))),
    numbering: () => '',
    divider: () => '<hr>',
  }
  const components: PortableTextComponents = {
    escapeHTML: escaped,
    marks: {
      link: ({ value, children }) => link({ href: value?.href }, children),
      articleLink: ({ value, children }) =>
        link({ target: value?.article, section: value?.section }, children),
      sup: ({ children }) => tag('sup', children),
      sub: ({ children }) => tag('sub', children),
    },
    listItem: {
      number: ({ value, children }) =>
        `<li value="${Number(Object(value).number)}">${children}</li>`,
      bullet: ({ children }) => tag('li', children ?? ''),
    },
    types: {
      footnote: ({ value }) => (value.number ? tag('sup', `[${Number(value.number)}]`) : ''),
    },
    unknownType: ({ value }) =>
      Object.hasOwn(writers, value._type) ? writers[value._type as BlockType](value as never) : '',
    unknownMark: ({ children }) => children,
  }
  const write = (blocks?: RichText): string =>
    toHTML(blocksOf(blocks), { components, onMissingComponent: false })
  const { content: numbered, notes } = withFootnoteNumbers(content)
  return write(numbered) + tag('ol', notes.map((note) => tag('li', write(note))).join(''))
}
