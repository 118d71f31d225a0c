// WordPress keeps smaller copies of a picture, and crops some of them to a theme's shape.
import { metaOf, type Item } from './item'

const SIZE = /-(\d+)x(\d+)(?=\.\w+$)/

/** WordPress keeps `photo-300x200.jpg` and `photo-scaled.jpg` beside `photo.jpg`. */
export const withoutSize = (path: string): string => path.replace(/-(\d+x\d+|scaled)(?=\.\w+$)/, '')

/** Whether a file is named as a size, and is not known to have the shape of the whole upload. */
export function mayBeCropped(path: string, attachment: Item | undefined): boolean {
  const [, width, height] = SIZE.exec(path)?.map(Number) ?? []
  if (!width || !height) return false
  // The upload's own measures come before those of its sizes.
  const [own = ''] = metaOf(attachment, '_wp_attachment_metadata').split('"sizes"')
  const measure = (name: string): number =>
    Number(new RegExp(`"${name}";(?:i:|s:\\d+:")(\\d+)`).exec(own)?.[1])
  const ratio = measure('width') / measure('height')
  // Scaling rounds the shorter side to a whole pixel.
  return !(Math.abs(ratio > 1 ? width / ratio - height : height * ratio - width) <= 1)
}

/** WordPress.com and Jetpack crop a picture as they serve it. */
export const asksForCrop = ({ searchParams }: URL): boolean =>
  searchParams.has('resize') || !/^(0|false)$/.test(searchParams.get('crop') ?? '0')
