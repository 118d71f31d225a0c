import { publishedContent } from './content'
import type { ImageSource } from './images'
import { decodePath, pageNames, singlePages, type SinglePage } from '@/model/routes'
import { monthOf, plain } from './text'

export interface SocialCard {
  label: string
  title: string
  picture?: ImageSource
}

/** What a page's social image shows. Published content only, in a preview too. */
export async function socialCardOf(href: string): Promise<SocialCard | undefined> {
  const [, segment] = /^\/blog\/([^/]+)$/.exec(href) ?? []
  if (segment) {
    const article = (await publishedContent.articles()).at(decodePath(segment))
    return (
      article && {
        label: monthOf(article.date),
        title: plain(article.title),
        picture: article.cover,
      }
    )
  }
  const type = (Object.keys(singlePages) as SinglePage[]).find((each) => singlePages[each] === href)
  if (!type) return undefined
  const { hero } = await publishedContent.page('homePage')
  const { heading } = type === 'homePage' ? (hero ?? {}) : await publishedContent.page(type)
  return {
    label: type === 'homePage' ? plain(hero?.eyebrow) : pageNames[type],
    title: plain(heading) || pageNames[type],
    picture: hero?.image,
  }
}
