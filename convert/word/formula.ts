// Writes one of Word's formulas on one line. Mammoth would leave it out.
import { child, children, valueOf } from './xml'

/** A number, a letter or what is in brackets already. `1/2n` would read as half of n. */
const ONE_TERM = /^(\p{N}*|\p{L}|\([^()]*\))$/u
const ENDS_TERM = /[\p{L}\p{N})]$/u
const STARTS_TERM = /^[\p{L}\p{N}(√]/u

export function formulaText(element: Element | undefined): string {
  if (!element) return ''
  const texts = new Map<string, string>()
  const text = (name: string): string =>
    texts.get(name) ?? texts.set(name, formulaText(child(element, name))).get(name)!
  const term = (name: string): string =>
    ONE_TERM.test(text(name)) ? text(name) : `(${text(name)})`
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
      return (
        (/^[\p{L}\p{N}.]+$/u.test(text('e')) || child(element, 'e', 'd') ? text('e') : term('e')) +
        scripts()
      )
    case 'rad':
      return `${text('deg') && `(${text('deg')})`}√${term('e')}`
    case 'nary':
      return `${sign('chr') ?? '∫'}${scripts()} ${text('e')}`
    case 'd': {
      const terms = children(element).filter(({ localName }) => localName === 'e')
      return `${sign('begChr') ?? '('}${terms.map(formulaText).join(', ')}${sign('endChr') ?? ')'}`
    }
    default:
      return joined(children(element))
  }
}

/** Keeps neighbours apart, so that 3½ is `3 1/2`, and half of x is `(1/2) x`. */
function joined(elements: Element[]): string {
  const parts = elements
    .map((element) => ({ name: element.localName, text: formulaText(element) }))
    .filter(({ text }) => text)
  const texts = parts.map(({ name, text }, at) => {
    const [before, after] = [parts[at - 1], parts[at + 1]]
    const isOperand = /[/÷]$/.test(before?.text ?? '') || STARTS_TERM.test(after?.text ?? '')
    const isTyped = /^[rt]$/.test(name) && before?.name === name
    const isArgument = name === 'd' || (name === 'e' && text.startsWith('('))
    const meets = ENDS_TERM.test(before?.text ?? '') && STARTS_TERM.test(text)
    return (
      (meets && !isTyped && !isArgument ? ' ' : '') +
      (name === 'f' && isOperand ? `(${text})` : text)
    )
  })
  return texts.join('')
}
