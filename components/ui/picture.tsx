import type { ReactNode } from 'react'
import { describeImage, type ImageSource } from '@/content/images'
import { plain } from '@/content/text'

interface PictureProps {
  image: ImageSource | null | undefined
  /** The image's own text unless given. Empty for decoration. */
  alt?: string | null
  /** The widest that it is shown, in CSS pixels. */
  maxWidth: number
  ratio?: number
  sizes?: string
  /** For what is in view when the page opens. */
  eager?: boolean
  /** For the page's main picture, which is then fetched ahead of the scripts. */
  fetchPriority?: 'high'
  className?: string
}

/** An image of the dataset, with its size known before it loads. Nothing, if no file was chosen. */
export function Picture({
  image,
  alt,
  maxWidth,
  ratio,
  sizes,
  eager,
  fetchPriority,
  className,
}: PictureProps): ReactNode {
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
