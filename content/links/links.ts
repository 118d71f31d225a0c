// Turns the links that staff choose in the Studio into URLs.
import { settings } from '@/config/runtime'
import { safeHref } from '@/model/rich-text/embeds'
import { fixedPageList, fixedPages, isFixedPage, type FixedPage } from '@/model/urls/fixed-pages'
import { routes } from '@/model/urls/routes'
import { isCalculatorHidden } from '../calculator'
import type { Routed, Catalog } from '../catalog'
import { listOf, type Content } from '../content'
import { record, unrecorded } from '../cache/reads'
import { filled, plain } from '../text'
import { translator, type Translate } from '@/wording/translate'

export interface Link {
  label: string
  href: string
}

export interface StoredLink {
  label?: string
  target?: { _ref?: string }
  /** The id of a heading of the target. */
  section?: string
  href?: string
}

/** Gives nothing for a link to what is not published or is switched off, or to an unsafe URL. */
export type ResolveLink = (link: StoredLink | undefined) => Link | undefined

export async function linkResolver(content: Content): Promise<ResolveLink> {
  // A page depends only on the documents that it links to, and not on all that it could link to.
  const catalogs = await unrecorded(() => content.catalogs())
  const hasCalculator = !(await isCalculatorHidden(content))
  const t = translator(await content.wording())
  const targetOf = (id: string): Link | undefined =>
    isFixedPage(id) ? fixedLink(id, t) : record(linkTo(id, catalogs), finder(id, content))
  return (link) => {
    const id = plain(link?.target?._ref)
    const href = safeHref(plain(link?.href))
    const found = id ? targetOf(id) : href && { label: href, href }
    if (!found || (!hasCalculator && leadsToCalculator(found.href))) return undefined
    const section = id && plain(link?.section) && `#${plain(link?.section)}`
    return { label: filled(link?.label) ?? found.label, href: found.href + section }
  }
}

function linkTo(id: string, catalogs: Catalog<Routed>[]): Link | undefined {
  const found = catalogs.map((catalog) => catalog.byId(id)).find(Boolean)
  return found && { label: found.title, href: found.href }
}

/** Created outside the resolver, so that a cached page does not keep whole catalogs in memory. */
function finder(id: string, content: Content): () => Promise<Link | undefined> {
  return async () => linkTo(id, await content.catalogs())
}

/**
 * Whether the chosen link leads nowhere. The button then uses its default link and its default
 * label.
 */
export function isDead(chosen: StoredLink | undefined, resolved: Link | undefined): boolean {
  return !resolved && Boolean(chosen?.target?._ref || chosen?.href)
}

/** Also to the sample report, and however the URL was typed. */
function leadsToCalculator(href: string): boolean {
  const { siteUrl } = settings()
  const url = URL.parse(href.replace(/^\/#\//, '/'), siteUrl)
  const path = url?.pathname.toLowerCase().replace(/\/$/, '')
  return (
    url?.host === new URL(siteUrl).host && (path === routes.calculator || path === routes.report)
  )
}

function fixedLink(type: FixedPage, t: Translate): Link {
  const label = t(type === 'calculatorPage' ? 'page.calculatorLink' : `page.${type}`)
  return { label, href: fixedPages[type].path }
}

/** A page that lists articles or services is left out while it has none. */
async function defaultsIn(place: 'header' | 'footer', content: Content): Promise<Link[]> {
  const t = translator(await content.wording())
  const pages = fixedPageList.filter(({ menu }) => menu === place)
  const isEmpty = await Promise.all(pages.map(({ lists }) => lists && content.hasNone(lists)))
  return pages.filter((_, at) => !isEmpty[at]).map(({ type }) => fixedLink(type, t))
}

/** Until staff choose their own, the menu has the fixed pages and the footer repeats the menu. */
export async function navigationOf(content: Content): Promise<Record<'menu' | 'footer', Link[]>> {
  const [site, resolve] = await Promise.all([content.settings(), linkResolver(content)])
  const chosen = (links: StoredLink[] | undefined): Link[] | undefined =>
    listOf(links).length > 0 ? listOf(listOf(links).map(resolve)) : undefined
  const menu = chosen(site.menu) ?? (await defaultsIn('header', content))
  const others = (await defaultsIn('footer', content)).filter(
    (link) => resolve(link) && !menu.some((item) => item.href === link.href),
  )
  return { menu, footer: chosen(site.footerLinks) ?? [...menu, ...others] }
}
