// Writes one of Word's formulas on one line. Mammoth would leave it out.
import { child, children, valueOf } from './xml'

export function formulaText(element: Element | undefined): string {
  if (!element) return ''
  const text = (name: string): string => formulaText(child(element, name))
  const term = (name: string): string =>
    /^[\p{L}\p{N}]*$|^\([^()]*\)$/u.test(text(name)) ? text(name) : `(${text(name)})`
  const scripts = (): string =>
    (text('sub') && `_${term('sub')}`) + (text('sup') && `^${term('sup')}`)
  const sign = (name: string): string | undefined =>
    valueOf(child(element, `${element.localName}Pr`, name))
  switch (element.localName) {
    case 't':
      return element.textContent ?? ''
    case 'f':
      return `${term('num')}/${term('den')}`
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return text('e') + scripts()
    case 'rad':
      return `${text('deg') && `(${text('deg')})`}√${term('e')}`
    case 'nary':
      return `${sign('chr') ?? '∫'}${scripts()} ${text('e')}`
    case 'd': {
      const terms = children(element).filter(({ localName }) => localName === 'e')
      return `${sign('begChr') ?? '('}${terms.map(formulaText).join(', ')}${sign('endChr') ?? ')'}`
    }
    default:
      return children(element).map(formulaText).join('')
  }
}
