// Where a link leads on this site.
import { safeHref } from '@/model/rich-text/embeds'
import { RESERVED_IDS } from '@/model/rich-text/section-ids'
import type { LinkTarget, SourceHooks } from '../types'
import { fragmentOf } from './dom'
import type { Reading } from './context'
import { looseName, type Anchors } from './sections'

/** Resolves each link through the importer's hook, and reports it, only once for each element. */
export function linkFinder(
  source: SourceHooks,
  { named }: Anchors,
  note: Reading['note'],
): Reading['targetOf'] {
  const found = new Map<Element, LinkTarget | undefined>()

  function withinPage(address: string, element: Element): LinkTarget | undefined {
    const fragment = fragmentOf(address) || 'top'
    const name = [fragment, looseName(fragment)].find((each) => named.has(each))
    if (name && !named.get(name)?.isAtHeading) note('nearLink', element, address)
    if (name || RESERVED_IDS.includes(fragment)) return { href: `#${name ?? fragment}` }
    return void note('deadLink', element, address)
  }

  function find(address: string, element: Element): LinkTarget | undefined {
    if (address.startsWith('#')) return withinPage(address, element)
    const target = source.link ? source.link(address, element) : { href: address }
    if (!target || 'id' in target) return target
    const href = safeHref(target.href)
    return href ? { href } : void note('deadLink', element, address)
  }

  return (address, element) => {
    if (!found.has(element)) found.set(element, find(unwrapped(address), element))
    return found.get(element)
  }
}

/** Google Docs and Outlook send links through their own servers. Outlook's name the recipient. */
function unwrapped(href: string): string {
  const key = href.startsWith('https://www.google.com/url?')
    ? 'q'
    : /^https:\/\/\w+\.safelinks\.protection\.outlook\.com\//.test(href) && 'url'
  const target = key && new URL(href).searchParams.get(key)
  return target ? unwrapped(target) : href
}
