// The boxes of Divi, WPBakery, Avada and Enfold, which keep much of their text in settings.
import { unescape } from 'node:querystring'
import type { ShortcodeInstance as Shortcode } from '@wordpress/shortcode'
import { escapeHtml, plainText } from './item'
import { buttonLink, figure, picture } from './markup'

export const BUILDER = /^(vc|et_pb|fusion|av)_/
/** Boxes that show nothing but what is put in them. */
const LAYOUT =
  /_(section|container|row|column|inner|text|divider|separator|space|hr|one_\w+|two_\w+|three_\w+)$/
/** Of a box's many settings, those that hold words, a figure or a URL that visitors saw. */
const SHOWN =
  /(title|heading|text|caption|label|name|author|subhead|content|description|message|address|number|price|values?|url|link|href|src|image)$/
const NOT_SHOWN = /^(admin_label|use_|show_)|font/
const BUTTONS = [
  ['button_text', 'button_url'],
  ['button_text', 'button_link'],
  ['button_one_text', 'button_one_url'],
  ['button_two_text', 'button_two_url'],
  ['btn_title', 'btn_link'],
] as const

export interface Box {
  html: string
  /**
   * Set if the conversion drops settings that visitors saw. It quotes the shortcode with those
   * settings.
   */
  loss?: string
}

/** `inner` is what stands between its tags. */
export function readBox({ tag, attrs }: Shortcode, inner: string): Box {
  const unused = new Map(Object.entries(attrs.named))
  const peek = (key: string): string => {
    const text = plainText(unused.get(key) ?? '')
    // Divi looks such a value up when it shows the page.
    return text.startsWith('@ET-DC@') ? '' : text
  }
  const take = (...keys: string[]): string => {
    const key = keys.find(peek) ?? ''
    const text = peek(key)
    unused.delete(key)
    return text
  }
  const button = (words: string, link: string): string => {
    const address = addressIn(peek(link))
    if (!address || !peek(words)) return ''
    unused.delete(link)
    return buttonLink(address, take(words))
  }

  const ownButton =
    /^vc_(btn|button2?)$/.test(tag) && button('title', peek('href') ? 'href' : 'link')
  const source = ['image', 'image_url', 'portrait_url'].find((key) => peek(key).includes('/'))
  const number = take('number', 'percent')
  const isPercent = peek('percent_sign') === 'on' || 'percent' in attrs.named
  const parts = [
    // A button that leads nowhere keeps its words, but is no heading.
    ownButton === '' ? element('p', take('title')) : ownButton,
    element('h3', take('title', 'heading', 'h2', ...(/member|person/.test(tag) ? ['name'] : []))),
    source && figure(picture(take(source), take('alt', 'image_alt'))),
    element('p', take('subhead', 'subheading', 'subtitle', 'h4')),
    /member/.test(tag) && element('p', take('position')),
    element('p', number && isPercent ? number.replace(/%?$/, '%') : number),
    peek('sum') && element('p', joined([take('currency') + take('sum'), take('per')], ' / ')),
    inner.trim() && inner,
    /testimonial/.test(tag) &&
      element(
        'p',
        joined([take('author', 'name'), take('job_title'), take('company_name', 'company')], ', '),
      ),
    ...BUTTONS.map(([words, link]) => button(words, link)),
  ]
  const html = joined(parts, '\n\n')

  const lost = [...unused]
    .filter(([key, text]) => text && SHOWN.test(key) && !NOT_SHOWN.test(key))
    .map(([key, text]) => ` ${key}="${text}"`)
  const isLoss = lost.length > 0 || (!html && !LAYOUT.test(tag)) || /form|signup/.test(tag)
  // Boxes stand side by side with nothing between them.
  return { html: `\n\n${html}\n\n`, loss: isLoss ? `[${tag}${lost.join('')}]` : undefined }
}

const joined = (parts: unknown[], separator: string): string =>
  parts.filter(Boolean).join(separator)

const element = (name: string, text: string): string =>
  text && `<${name}>${escapeHtml(text)}</${name}>`

/** WPBakery writes a link as `url:https%3A%2F%2F…|title:…`. */
function addressIn(link: string): string {
  if (!/^(url|title|target):|^\|/.test(link)) return link
  const encoded = /(?:^|\|)url:([^|]*)/.exec(link)?.[1] ?? ''
  return unescape(encoded)
}
