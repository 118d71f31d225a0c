import { routedTypes, parseDocumentHref } from '@/model/urls/routed-types'
import { fixedPageList } from '@/model/urls/fixed-pages'
import { publishedContent } from '../content'
import type { ImageSource } from '../pictures/images'
import { plain } from '../text'

export interface SocialCard {
  label: string
  title: string
  picture?: ImageSource
}

/** What a page's social image shows. Published content only, in a preview too. */
export async function socialCardOf(href: string): Promise<SocialCard | undefined> {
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
    const label = address.type === 'page' ? '' : routedTypes[address.type].listTitle
    return found && { label, title: plain(found.title) }
  }
  const page = fixedPageList.find(({ path }) => path === href)
  if (!page) return undefined
  const { type, name } = page
  const { hero } = await publishedContent.page('homePage')
  const { heading } = type === 'homePage' ? (hero ?? {}) : await publishedContent.page(type)
  return {
    label: type === 'homePage' ? plain(hero?.eyebrow) : name,
    title: plain(heading) || name,
    picture: hero?.image,
  }
}
