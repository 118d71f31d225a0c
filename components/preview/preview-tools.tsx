import { draftMode } from 'next/headers'
import type { ReactNode } from 'react'
import { currentPreview } from '@/content/preview/current'
import { LazyPreview } from './lazy-preview'

export async function PreviewTools(): Promise<ReactNode> {
  // Also without a grant, because a refresh may be the first to find that the preview has ended.
  return (await draftMode()).isEnabled && <LazyPreview perspective={await currentPreview()} />
}
