// Reads the inline content of one paragraph, heading or table cell.
import { readTag, type Tag, type Token } from './parser'

export interface Link {
  href: string
  line: number
}

export interface Run {
  text: string
  decorators: string[]
  link?: Link
}

export interface Picture {
  address: string
  alt?: string
  caption?: string
  line: number
}

const DECORATORS = new Map(
  Object.entries({ strong: 'strong', b: 'strong', em: 'em', i: 'em', code: 'code', kbd: 'code' }),
)
/** Tags for styling that articles do not support. They are dropped, and their content is kept. */
const STYLING_TAGS = ['center', 'div', 'figure', 'font', 'mark', 'p', 'small', 'span', 'u']

/** `onOtherHtml` is called for each unknown tag, such as `<username>`, which is kept as text. */
export function readInline(
  tokens: Token[],
  firstLine: number,
  onOtherHtml?: (tag: Tag, line: number) => void,
): (Run | Picture)[] {
  const pieces: (Run | Picture)[] = []
  const decorators = new Set<string>()
  let link: Link | undefined
  let line = firstLine

  const write = (text: string, ...more: string[]): void => {
    const run = { text, decorators: [...new Set([...decorators, ...more])].sort(), link }
    const last = pieces.at(-1)
    const alike = last && 'text' in last && `${last.decorators}` === `${run.decorators}`
    if (alike && last.link === link) last.text += text
    else if (text) pieces.push(run)
  }

  // markdown-it names each Markdown mark by its HTML tag, so this handles both.
  const apply = ({ name, closes, attribute }: Tag): boolean => {
    const decorator = DECORATORS.get(name)
    const href = attribute('href')
    if (decorator) decorators[closes ? 'delete' : 'add'](decorator)
    else if (name === 'a') link = href ? { href, line } : undefined
    else if (name === 'br') write('\n')
    else if (name === 'img') {
      const address = attribute('src') ?? ''
      pieces.push({ address, alt: attribute('alt'), caption: attribute('title'), line })
    } else return STYLING_TAGS.includes(name)
    return true
  }

  for (const token of tokens) {
    const { type, content } = token
    if (type === 'text') write(content)
    else if (type === 'code_inline') write(content, 'code')
    else if (type === 'softbreak') write(' ')
    else if (type !== 'html_inline') apply(tagOf(token))
    else if (!content.startsWith('<!--') && !apply(readTag(content))) {
      onOtherHtml?.(readTag(content), line)
      write(content)
    }
    line += type.endsWith('break') ? 1 : content.split('\n').length - 1
  }
  return pieces
}

export function plainText(pieces: (Run | Picture)[]): string {
  return pieces.map((piece) => ('text' in piece ? piece.text : '')).join('')
}

function tagOf(token: Token): Tag {
  // An escaped character is still a token of its own inside a picture's description.
  const alt = token.children?.map(({ type, content }) => (type.endsWith('break') ? ' ' : content))
  return {
    name: token.tag,
    closes: token.nesting < 0,
    attribute: (name) => (name === 'alt' ? alt?.join('') : token.attrGet(name)) || undefined,
  }
}
