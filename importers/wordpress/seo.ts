// The title and description that Yoast SEO or Rank Math gave to search engines.
import type { Entry } from '../common/entry'
import { escapeHtml, metaOf, plainText, type Item } from './item'

/** Yoast writes `%%title%%`, and Rank Math `%title%`. */
const VARIABLE = /%%?([a-z][\w-]+)(?:\([^)]*\))?%%?/g

export function seoOf(item: Item, siteTitle: string, notes: string[]): Entry['seo'] {
  const siteName = plainText(siteTitle)
  const values: Record<string, string> = {
    title: item.title,
    seo_title: item.title,
    excerpt: plainText(item.excerpt),
    excerpt_only: plainText(item.excerpt),
    sitename: siteName,
    sep: '–',
    page: '',
  }
  const read = (yoast: string, rankMath: string): string => {
    const template = metaOf(item, `_yoast_wpseo_${yoast}`) || metaOf(item, `rank_math_${rankMath}`)
    const filled = template.replace(VARIABLE, (variable, name: string) => {
      if (Object.hasOwn(values, name)) return escapeHtml(values[name]!)
      notes.push(`Left ${variable} out of its ${rankMath} for search engines. Check that.`)
      return ''
    })
    return plainText(filled).replace(/^(– ?)+|( ?–)+$/g, '')
  }
  // The site adds its own name to every title.
  const whole = read('title', 'title')
  const rest = siteName && whole.endsWith(siteName) ? whole.slice(0, -siteName.length) : ''
  const title = /^(.+?)\s+[|·•»\p{Pd}]\s+$/u.exec(rest)?.[1] ?? whole
  const noindex =
    metaOf(item, '_yoast_wpseo_meta-robots-noindex') === '1' ||
    metaOf(item, 'rank_math_robots').includes('"noindex"')
  return {
    title: title === item.title ? undefined : title,
    description: read('metadesc', 'description'),
    noindex: noindex || undefined,
  }
}
