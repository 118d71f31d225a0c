// For hosted Sanity. The embedded store's own download routes know what is shown.
import { settings } from '@/config/runtime'
import { covers, uploadsIn, uploadsLinkedIn, type UploadUse } from '@/model/uploads'
import { publicFrom, type AnyDocument } from '@/model/publishing/visibility'
import { contentClient } from '../client'
import { currentGeneration, oncePerGeneration } from '../cache/generation'

/** Whether a page that visitors can see shows what this URL asks for. */
export async function isShown(cdnUrl: string): Promise<boolean> {
  const [wanted] = uploadsLinkedIn(cdnUrl)
  return !!wanted && (await usesOf(wanted.id)).some((use) => covers(use, wanted.region))
}

/** Whether this URL would give away the original of a picture that pages show only cropped. */
export async function revealsCroppedOriginal(url: string): Promise<boolean> {
  // A redirect passes on the visitor's query, which could name any picture.
  const [wanted] = settings().hosted ? uploadsLinkedIn(url.replace(/[?#].*/, '')) : []
  const uses = wanted ? await usesOf(wanted.id) : []
  return uses.length > 0 && !uses.some((use) => covers(use))
}

/**
 * The cache cannot grow without limit, because the id comes from a URL that the site itself made or
 * stores.
 */
function usesOf(id: string): Promise<UploadUse[]> {
  return oncePerGeneration(`uses of ${id}`, async () => {
    const now = Date.parse(currentGeneration().startedAt)
    const documents = await contentClient().fetch<AnyDocument[]>('*[references($id)]', { id })
    const shown = documents.filter((document) => publicFrom(document) <= now)
    return shown.flatMap(uploadsIn).filter((use) => use.id === id)
  })
}
