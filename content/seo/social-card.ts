import { routedTypes, parseDocumentHref, type RoutedType } from '@/model/urls/routed-types'
import { fixedPageList } from '@/model/urls/fixed-pages'
import { publishedContent } from '../content'
import type { ImageSource } from '../pictures/images'
import { plain } from '../text'
import { translator, type MessageKey } from '@/wording/translate'

export interface SocialCard {
  label: string
  title: string
  picture?: ImageSource
}

const LABELS: Partial<Record<RoutedType, MessageKey>> = {
  service: 'page.servicesPage',
  topic: 'blog.topics',
  author: 'blog.authors',
}

/** What a page's social image shows. Published content only, in a preview too. */
export async function socialCardOf(href: string): Promise<SocialCard | undefined> {
  const t = translator(await publishedContent.wording())
  const address = parseDocumentHref(href)
  if (address?.type === 'article') {
    const article = (await publishedContent.articles()).at(address.path)
    return (
      article && {
        label: article.month,
        title: plain(article.title),
        picture: article.cover,
      }
    )
  }
  if (address && !routedTypes[address.type].noindex) {
    const found = (await publishedContent.catalog(address.type)).at(address.path)
    const key = LABELS[address.type]
    const label = key ? t(key) : ''
    return found && { label, title: plain(found.title) }
  }
  const page = fixedPageList.find(({ path }) => path === href)
  if (!page) return undefined
  const { type } = page
  const name = t(`page.${type}`)
  const { hero } = await publishedContent.page('homePage')
  const { heading } = type === 'homePage' ? (hero ?? {}) : await publishedContent.page(type)
  return {
    label: type === 'homePage' ? plain(hero?.eyebrow) : name,
    title: plain(heading) || name,
    picture: hero?.image,
  }
}
