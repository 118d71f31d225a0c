// WordPress's media library: which upload a URL means, and where its file can be had.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { decodePath } from '@/model/urls/routes'
import { leadsOutside } from '@/platform/files/tarball'
import type { FileLocation } from '../common/entry'
import { metaOf, plainText, type Item } from './item'
import type { OldSite } from './old-site'
import { asksForCrop, mayBeCropped, withoutSize } from './image-sizes'

/** What follows this in a URL is the file's place in the uploads folder. */
const UPLOADS = /^.*?\/(?:wp-content\/)?(?:uploads|files)\/(?:sites\/\d+\/)?/

const placeIn = (url: URL): string =>
  decodePath(url.pathname).replace(UPLOADS, '').replace(/^\/+/, '')

/** `/a/Team_photo-300x200.jpg` gives ` team photo `. */
function wordsOfName(url: URL): string {
  const name = withoutSize(placeIn(url)).replace(/^.*\/|\.\w+$/g, '')
  return ` ${name.toLowerCase().replace(/[-_.\s]+/g, ' ')} `
}

export const addressOf = (attachment: Item): string =>
  attachment.xml.get('wp:attachment_url') || attachment.xml.get('guid')

export const altOf = (attachment: Item | undefined): string =>
  plainText(metaOf(attachment, '_wp_attachment_image_alt'))

export class Library {
  readonly attachments: Item[]
  private readonly ids = new Map<string, Item>()
  private readonly places = new Map<string, Item>()
  private readonly pages = new Set<string | undefined>()
  private readonly parents = new Map<string, Item[]>()

  constructor(
    items: Item[],
    private readonly site: OldSite,
    private readonly folder: string | undefined,
  ) {
    this.attachments = items.filter(({ type }) => type === 'attachment')
    for (const attachment of this.attachments) {
      const { id, parentId } = attachment
      this.ids.set(id, attachment)
      for (const page of site.addressesOf(attachment)) this.pages.add(page)
      if (!this.parents.has(parentId)) this.parents.set(parentId, [])
      this.parents.get(parentId)!.push(attachment)
      const url = site.resolve(addressOf(attachment))
      if (!url) continue
      this.places.set(placeIn(url), attachment)
      const unscaled = placeIn(url).replace(/-scaled(?=\.\w+$)/, '')
      if (!this.places.has(unscaled)) this.places.set(unscaled, attachment)
    }
  }

  byId(id: string | undefined): Item | undefined {
    return this.ids.get(id?.trim() ?? '')
  }

  uploadedTo(id: string): Item[] {
    const order = ({ xml }: Item): number => Number(xml.get('wp:menu_order'))
    return (this.parents.get(id) ?? []).toSorted((a, b) => order(a) - order(b))
  }

  /** By the URL of any of its sizes. Posts often name a host that the site has since left. */
  at(url: URL | undefined): Item | undefined {
    if (!url || !(this.site.owns(url) || url.pathname.includes('/wp-content/'))) return undefined
    return this.places.get(placeIn(url)) ?? this.places.get(withoutSize(placeIn(url)))
  }

  hasPageAt(url: URL): boolean {
    return this.site.owns(url) && this.pages.has(this.site.ownAddress(url.href))
  }

  isUpload(url: URL): boolean {
    const isFile = /\.(?!html?$|php$|xml$)[a-z]\w{1,4}$/i.test(url.pathname)
    return Boolean(this.at(url)) || (this.site.owns(url) && isFile)
  }

  /**
   * Whether `full` is the full-size version of `small`. Themes and plugins name small copies in
   * many ways.
   */
  isFullSizeOf(small: URL, full: URL): boolean {
    if (!this.isUpload(full) || !wordsOfName(small).includes(wordsOfName(full))) return false
    const isInFolder = ({ href }: URL): boolean => 'file' in this.locate(href)
    return isInFolder(full) || !isInFolder(small)
  }

  /**
   * The full-size file, from the uploads folder if it is there. `full` is it, if that is known. A
   * size that may be cropped stays as it is, since the rest of the picture may be private.
   */
  locate(address: string, base?: string, full?: URL): FileLocation {
    const given = this.site.resolve(address, base)
    if (!given) throw new Error(`Left out "${address}", which is not a URL.`)
    const shown = full ?? given
    const upload = this.at(shown)
    const original = upload && this.site.resolve(addressOf(upload))
    const isCropped = !this.places.has(placeIn(shown)) && mayBeCropped(shown.pathname, upload)
    const attachment = isCropped ? undefined : upload
    const url = new URL(
      original && isCropped ? `./${shown.pathname.split('/').at(-1)}` : (original ?? shown),
      original,
    )
    // Only the host that the post names would crop it.
    if (asksForCrop(shown)) return { url: shown.href }
    const isOwn = Boolean(upload) || this.site.owns(url)
    // A query such as ?w=604 asks for a smaller copy.
    if (isOwn && /\.\w+$/.test(url.pathname) && !/\.php$/.test(url.pathname)) url.search = ''
    const sizes = metaOf(attachment, '_wp_attachment_metadata').matchAll(
      /"(?:file|original_image)";s:\d+:"([^"/]+)"/g,
    )
    const folder = url.pathname.replace(/[^/]*$/, '')
    const oldAddresses = [
      url.pathname + url.search,
      ...[given, full].flatMap((each) =>
        each && each.pathname !== url.pathname && this.site.owns(each) ? each.pathname : [],
      ),
      ...[...sizes].flatMap(([, name = '']) =>
        mayBeCropped(name, attachment) ? [] : folder + name,
      ),
      // The page of an upload that belongs to no post leads to its file.
      ...(attachment?.parentId === '0' ? this.site.addressesOf(attachment) : []),
    ]
    const mayBeInFolder = isOwn || url.pathname.includes('/wp-content/')
    const file =
      mayBeInFolder && this.findInFolder([url, full ?? url, given].map(placeIn), attachment)
    return { ...(file ? { file } : { url: url.href }), ...(isOwn && { oldAddresses }) }
  }

  private findInFolder(places: string[], attachment: Item | undefined): string | undefined {
    const { folder } = this
    if (!folder) return undefined
    const names = [metaOf(attachment, '_wp_attached_file'), ...places].filter(
      (place) => place && !leadsOutside(place) && !place.includes('\0'),
    )
    // People give the uploads folder itself, wp-content, or the whole site's folder.
    return ['.', 'uploads', 'wp-content/uploads']
      .flatMap((inner) => names.map((name) => join(folder, inner, name)))
      .flatMap((path) => [path, path.normalize('NFD')])
      .find(isFile)
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}
