// The CSS that the HTML declares. The page is never shown, so no computed style exists.
import { classesOf, findAll } from './dom'
import { presetCss, withPresetColors } from './preset-colors'

/** The value that an element itself is given for a property, in lower case, or ''. */
export type Style = (property: string) => string

export function readStyles(page: Document): (element: Element) => Style {
  const declarationsOf = readDeclarations(page)
  return (element) => {
    const values = declarationsOf(element)
    return (property) => values.get(property) ?? ''
  }
}

/** Later rules win over earlier ones, and an element's `style` attribute wins over them all. */
export function readDeclarations(page: Document): (element: Element) => Map<string, string> {
  const fromRules = new Map<Element, string>()
  for (const sheet of findAll(page, 'style')) {
    const css = sheet.textContent
      .replace(/<!--|-->|\/\*[^]*?\*\//g, '')
      // Rules inside @media, such as those for print, may not have applied to what was copied.
      .replace(/@[^{};]*(;|\{(?:[^{}]|\{[^{}]*\})*\})/g, '')
    for (const rule of css.split('}')) {
      const [selector = '', declarations = ''] = rule.split('{')
      for (const element of matching(page, selector)) {
        fromRules.set(element, `${fromRules.get(element) ?? ''};${declarations}`)
      }
    }
  }
  return (element) => {
    const presets = classesOf(element).map(presetCss)
    const own = element.getAttribute('style')
    return parseDeclarations(
      [fromAttributes(element), ...presets, fromRules.get(element), own].join(';'),
    )
  }
}

export function parseDeclarations(css: string): Map<string, string> {
  const values = new Map<string, string>()
  for (const declaration of withPresetColors(css.toLowerCase()).split(';')) {
    const [property = '', value = ''] = declaration.split(/[:!]/)
    values.set(property.trim(), value.trim())
  }
  return values
}

const ATTRIBUTES = Object.entries({ color: 'color', bgcolor: 'background', face: 'font-family' })

/** LibreOffice and mail programs still write `<font color>` and `<td bgcolor>`. */
function fromAttributes(element: Element): string {
  return ATTRIBUTES.filter(([name]) => element.hasAttribute(name))
    .map(([name, css]) => `${css}:${element.getAttribute(name)!.replace(/^(?=[\da-f]{6}$)/i, '#')}`)
    .join(';')
}

function matching(page: Document, selector: string): Element[] {
  try {
    return selector.trim() ? findAll(page, selector) : []
  } catch {
    // A browser skips a rule whose selector it cannot read, too.
    return []
  }
}
