import { draftMode } from 'next/headers'
import type { ReactNode } from 'react'
import { currentPreview } from '@/content/preview/current'
import { LazyPreview } from './lazy-preview'

export async function PreviewTools(): Promise<ReactNode> {
  // Rendered even without permission to preview, because a refresh may be the first sign that the
  // preview has ended.
  return (await draftMode()).isEnabled && <LazyPreview perspective={await currentPreview()} />
}
