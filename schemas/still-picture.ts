import type { ImageRule, ImageValue } from 'sanity'
import { CLIENT_OPTIONS } from '@/model/sanity'

/** Warns of an animated PNG or AVIF, of which the embedded store can resize only the first frame. */
export function warnIfStill(rule: ImageRule): ImageRule {
  return rule
    .custom(async (image: ImageValue | undefined, { getClient }) => {
      const id = image?.asset?._ref ?? ''
      if (!/-(png|avif)$/.test(id)) return true
      const query = '*[_id == $id][0].metadata.losesAnimation'
      return (await getClient(CLIENT_OPTIONS).fetch<boolean | null>(query, { id }))
        ? 'Readers will see this animation as a still picture. To have it move, replace it with a GIF or WebP file.'
        : true
    })
    .warning()
}
