// Attributes that Markdown gives to a block or a tag. They are left out, but may have hidden it.
import { classHolds, styleHolds } from '../css-allowlist'
import { namesIn, unknownSetting, type Hold } from '../holds'
import { parseDeclarations } from '../html/styles'

const isHarmlessAttribute = namesIn(`id class style target rel title alt width height align loading
  start reversed lang dir download file toc nolineno linenos data-toc-* aria-label`)

/** Reasons to keep a post a draft, from a `class` or a `style` attribute. */
export function lookHolds(name: string, value: string): Hold[] {
  if (/^class(name)?$/i.test(name)) return classHolds(value.split(/\s+/))
  return name === 'style' ? styleHolds(parseDeclarations(value)) : []
}

/** `list` is such as `{: .wide #top style="float: left"}`. */
export function attributeHolds(list: string): Hold[] {
  const attributes = list.matchAll(/([.#]?)(\w[\w:-]*)(?: ?= ?(?:"([^"]*)"|'([^']*)'|([^\s}]*)))?/g)
  return [...attributes].flatMap(([, mark, name = '', ...values]) => {
    if (mark) return mark === '.' ? classHolds([name]) : []
    if (!isHarmlessAttribute(name)) return unknownSetting('attribute', name)
    return lookHolds(name, values.join(''))
  })
}
