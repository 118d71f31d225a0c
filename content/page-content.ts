import 'server-only'
import { cache } from 'react'
import { type RoutedType } from '@/model/urls/routed-types'
import { decodePath } from '@/model/urls/routes'
import type { Brand } from './brand'
import { Content, publishedContent, type SiteSettings } from './content'
import { currentPreview } from './preview/current'
import { draftSource } from './preview/drafts'
import { recorded } from './cache/reads'
import { withNeighbors } from './articles/related'
import { translator, type Translate } from '@/wording/translate'

/** The content for the page being rendered: drafts in an authorized preview, else what is published. */
export const pageContent = cache(async (): Promise<Content> => {
  const perspective = await currentPreview()
  return perspective ? new Content(draftSource(perspective)) : publishedContent
})

export const pageSettings = async (): Promise<SiteSettings> => (await pageContent()).settings()

export const pageBrand = async (): Promise<Brand> => (await pageContent()).brand()

export const pageWords = cache(async (): Promise<Translate> =>
  translator(await (await pageContent()).wording()),
)

/** `segment` is as it stands in the URL. The cache lets a page and its metadata share one query. */
export const pageArticle = cache(async (segment: string) => {
  const content = await pageContent()
  return recorded(async () => {
    const article = await content.article(decodePath(segment))
    return article && withNeighbors(article, await content.articles())
  })
})

export const pageDocument = cache(async <Type extends RoutedType>(type: Type, segment: string) =>
  (await pageContent()).document(type, decodePath(segment)),
)
