import type { ReactNode } from 'react'
import { describeImage, type ImageSource } from '@/content/pictures/images'
import { plain } from '@/content/text'

interface PictureProps {
  image: ImageSource | null | undefined
  /** Overrides the image's own alt text. An empty string marks it as decorative. */
  alt?: string | null
  /** The widest that it is shown, in CSS pixels. */
  maxWidth: number
  ratio?: number
  sizes?: string
  /** Set for a picture that is in view when the page opens. */
  eager?: boolean
  /** For the page's main picture, which is then fetched ahead of the scripts. */
  fetchPriority?: 'high'
  className?: string
}

/** A stored image, sized before it loads. Renders nothing if no file was chosen. */
export function Picture(props: PictureProps): ReactNode {
  const { image, alt, maxWidth, ratio, sizes, eager, fetchPriority, className } = props
  const described = describeImage(image, { maxWidth, ratio })
  if (!described) return null
  const { editMark, ...attributes } = described
  return (
    // eslint-disable-next-line @next/next/no-img-element -- The store resizes, and this needs no script.
    <img
      {...attributes}
      className={className}
      alt={plain(alt ?? image?.alt) + editMark}
      sizes={attributes.srcSet && (sizes ?? `(max-width: ${maxWidth}px) 100vw, ${maxWidth}px`)}
      loading={eager ? undefined : 'lazy'}
      fetchPriority={fetchPriority}
      style={ratio ? { aspectRatio: ratio, objectFit: 'cover' } : undefined}
    />
  )
}
