// Finds the code in a post before anything else reads it as HTML or as shortcodes.
import { attrs as settingsIn } from '@wordpress/shortcode'
import { namesIn } from '@/convert/holds'
import { INLINE_CODE, withAmpersandsEscaped, withCodeEscaped } from '@/convert/raw-code'
import type { PostContext } from './context'
import { escapeHtml, plainText } from './item'

/** SyntaxHighlighter's shortcodes that are named after a language. */
const isLanguage = namesIn(`bash shell powershell python php javascript js sql xml html css c cpp
  csharp java perl ruby diff plain`)
const isListing = namesIn('code sourcecode source crayon')
/** CodeColorer's `[cc]` takes letters for its options and a language: `[cci_php]` is inline PHP. */
const CODE_COLORER = /^cc([iesnbwl]{0,7})(?:_(\w+))?$/i
const OPENING = /<!--|<(pre|code|kbd|script|style)(\s[^<>]*)?>|\[([\w-]+)(\s[^[\]]*)?\]/gi

/**
 * Replaces each piece of code, and each comment, script and style, with what `putAside` gives for
 * its HTML. Whichever opens first takes all up to its own end.
 */
export function withCodeAside(
  text: string,
  context: PostContext,
  putAside: (html: string) => string,
): string {
  const lowerCase = text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
  const unclosed = new Set<string>()
  let result = ''
  let position = 0
  for (const match of text.matchAll(OPENING)) {
    const [opening, element, attributes = '', shortcode, settings = ''] = match
    const name = (element ?? shortcode)?.toLowerCase() ?? ''
    if (match.index < position || (shortcode && !isCode(name, context))) continue
    const closing = element ? `</${name}>` : shortcode ? `[/${name}]` : '-->'
    const start = match.index + opening.length
    const end = unclosed.has(closing) ? -1 : lowerCase.indexOf(closing, start)
    if (end < 0) {
      unclosed.add(closing)
      continue
    }
    const inner = text.slice(start, end)
    const html = shortcode
      ? ofShortcode(name, settings, inner, context)
      : /^(pre|code|kbd)$/.test(name)
        ? ofElement(name, attributes, inner, context)
        : opening + inner + closing
    result += text.slice(position, match.index) + putAside(html)
    position = end + closing.length
  }
  return result + text.slice(position)
}

const isCode = (name: string, { shortcodes }: PostContext): boolean =>
  shortcodes.has(name)
    ? shortcodes.get(name) === 'code'
    : isListing(name) || isLanguage(name) || CODE_COLORER.test(name)

function ofShortcode(name: string, typed: string, inner: string, context: PostContext): string {
  const { named } = settingsIn(typed)
  const [isColorer, options = '', suffix] = CODE_COLORER.exec(name) ?? []
  const language = named.language ?? named.lang ?? suffix ?? (isLanguage(name) ? name : '')
  const isEscaped = named.escaped === 'true' || options.includes('e')
  const code = escapedOnce(inner, isEscaped, isColorer ? context : undefined)
  if (options.includes('i') || named.inline === 'true') return `${INLINE_CODE}${code}</code>`
  return (named.title ? `<p>${escapeHtml(plainText(named.title))}</p>` : '') + block(code, language)
}

function ofElement(name: string, typed: string, inner: string, context: PostContext): string {
  // A listing may have been wrapped in <pre>, to keep the editor from changing it.
  const [, shortcode = '', settings = '', wrapped = ''] =
    /^\s*\[([\w-]+)(\s[^[\]]*)?\]([^]*)\[\/\1\]\s*$/.exec(inner) ?? []
  if (name === 'pre' && isCode(shortcode.toLowerCase(), context)) {
    return ofShortcode(shortcode.toLowerCase(), settings, wrapped, context)
  }
  // WP-Syntax and CodeColorer show what is in an element with `lang` exactly as it is stored.
  const { lang, escaped } = settingsIn(typed).named
  if (!lang || /^\s*<code[\s>]/i.test(inner)) {
    const html = withCodeEscaped(inner)
    const hasSpaces = name !== 'pre' && !inner.includes('\n') && inner.includes('  ')
    return hasSpaces ? `${INLINE_CODE}${html}</code>` : `<${name}${typed}>${html}</${name}>`
  }
  const code = escapedOnce(inner, escaped === 'true', context)
  return name === 'pre' || inner.includes('\n') ? block(code, lang) : `${INLINE_CODE}${code}</code>`
}

/**
 * The visual editor escapes code, and the text editor does not. A bare `<` or `&` shows that it was
 * the second, and then `&amp;` is part of the code. With `context`, a guess is reported.
 */
function escapedOnce(code: string, isEscaped: boolean, context?: PostContext): string {
  if (isEscaped) return withAmpersandsEscaped(code).replaceAll('<', '&lt;')
  if (code.includes('<') || withAmpersandsEscaped(code) !== code) return escapeHtml(code)
  const [entity] = /&#?\w+;/.exec(code) ?? []
  if (entity) {
    const start = plainText(code).slice(0, 40)
    context?.note(`In the code that starts "${start}", ${entity} became its character. Check it.`)
  }
  return code
}

const block = (code: string, language: string): string =>
  `<pre data-language="${escapeHtml(language)}"><code>${code.replace(/^\n+/, '').trimEnd()}</code></pre>`
