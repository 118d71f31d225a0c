// Finds what may have hidden a text or a picture on the old site, though the HTML alone shows it.
import { classHolds, isReadByConverter, styleHolds } from '../css-allowlist'
import type { Hold } from '../holds'
import { findConcealed } from './concealed'
import { childrenOf, classesOf, kinds } from './dom'
import { isHidden, isNotTheText } from './skipped-elements'
import { readDeclarations, readStyles } from './styles'

const FAINT: Hold = {
  cause:
    'Some of its text would be white on white or black on black, unless the theme gave it other colors.',
  advice: 'If every visitor could read it, add --ignore colors.',
  name: 'colors',
}

const isLeftOut = kinds('script, style, svg')
/** True of an embed code, whose content was written by the service and not by the author. */
const isEmbedCode = kinds('.instagram-media, .twitter-tweet')
const isCode = kinds('pre, code')

export function findHolds(page: Document): Hold[] {
  const [styleOf, declarationsOf] = [readStyles(page), readDeclarations(page)]
  const holds: Hold[] = []
  const hold = (element: Element, found: Hold[]): void => {
    if (found.length === 0) return
    const line = Number(element.closest('[data-line]')?.getAttribute('data-line')) || undefined
    holds.push(...found.map((each) => ({ ...each, line })))
  }

  function visit(element: Element, isInCode: boolean): void {
    const css = styleOf(element)
    if (isLeftOut(element) || isNotTheText(element, css) || isHidden(element, css)) return
    isInCode ||= isCode(element)
    const unread = [...declarationsOf(element)].filter(([name]) => !isReadByConverter(name))
    const found = [
      ...classHolds(isInCode ? codeClassesOf(element) : classesOf(element)),
      ...styleHolds(new Map(unread)),
    ]
    if (found.length > 0 && hasContent(element)) hold(element, found)
    if (!isEmbedCode(element)) for (const child of childrenOf(element)) visit(child, isInCode)
  }

  visit(page.body, false)
  const { doubtful } = findConcealed(page.body, false, { styleOf, note: () => {} })
  for (const element of doubtful) hold(element, [FAINT])
  return holds
}

const CONTENT = 'img, iframe, video, audio, object, embed, [data-embed]'

const hasContent = (element: Element): boolean =>
  !!element.textContent.trim() || element.matches(CONTENT) || !!element.querySelector(CONTENT)

/**
 * The classes of a code element, except those that highlighters add for their settings and tokens.
 */
function codeClassesOf(element: Element): string[] {
  const names = classesOf(element)
  const isHighlighters = names.some((name) => /^(token$|brush:|lang:|decode:)/.test(name))
  return isHighlighters ? [] : names.filter((name) => name.length > 3 && name !== 'line')
}
