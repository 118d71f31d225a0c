import 'server-only'
import { draftMode } from 'next/headers'
import { cache } from 'react'
import { readCookie } from './cookies'
import { accessOf } from './grant'

/** The Studio can also preview what is published, with click-to-edit. A share link may show one draft. */
export type Perspective = 'drafts' | 'published' | { documentId: string }

/** Undefined unless this request is in draft mode and its grant cookie is still valid. */
export const currentPreview = cache(async (): Promise<Perspective | undefined> => {
  // Reading cookies makes a page uncacheable, so they are read only in draft mode.
  if (!(await draftMode()).isEnabled) return undefined
  const access = await accessOf(await readCookie('grant'))
  if (access !== 'all') return access
  return (await readCookie('perspective')) === 'published' ? 'published' : 'drafts'
})
