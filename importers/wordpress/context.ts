import type { Hold, Shortcodes } from '@/convert/holds'
import type { Item } from './item'
import type { Library } from './media-library'
import type { OldSite } from './old-site'

/** What turning one post's text into plain HTML needs. */
export interface PostContext {
  item: Item
  site: OldSite
  library: Library
  /** Every item of the export, by its id. */
  items: Map<string, Item>
  shortcodes: Shortcodes
  note: (text: string) => void
  hold: (hold: Hold) => void
}
