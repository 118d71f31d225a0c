import 'server-only'
import { cache } from 'react'
import { Content, publishedContent } from './content'
import { currentPreview } from './preview/current'
import { draftSource } from './preview/drafts'
import { decodePath } from '@/model/routes'

/** What the page being rendered shows: drafts in a preview that is still granted, else what is published. */
export const pageContent = cache(async (): Promise<Content> => {
  const perspective = await currentPreview()
  return perspective ? new Content(draftSource(perspective)) : publishedContent
})

/** `segment` is as it stands in the address. A page and its metadata share one reading. */
export const pageArticle = cache(async (segment: string) =>
  (await pageContent()).article(decodePath(segment)),
)

export const pageForm = cache(async (segment: string) =>
  (await pageContent()).form(decodePath(segment)),
)
