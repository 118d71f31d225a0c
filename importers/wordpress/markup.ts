// The HTML that `convert/` reads, for what WordPress puts together only when it shows a post.
import { embedBlockFor } from '@/model/rich-text/blocks'
import { fileNameAt } from '../common/media'
import type { PostContext } from './context'
import { escapeHtml, type Item } from './item'
import { addressOf, altOf } from './media-library'

export function figure(content: string, caption = ''): string {
  return `<figure>${content}${caption.trim() && `<figcaption>${caption.trim()}</figcaption>`}</figure>`
}

export const picture = (address: string, alt = ''): string =>
  `<img src="${escapeHtml(address)}" alt="${escapeHtml(alt)}">`

export const link = (address: string, words = address): string =>
  `<a href="${escapeHtml(address)}">${escapeHtml(words)}</a>`

export const buttonLink = (address: string, words: string): string =>
  `<p>${link(address, words).replace('<a', '<a data-button')}</p>`

/** The converter makes a file block of it, or a link if the file cannot be had. */
export const fileLink = (url: string): string => `<p>${link(url, fileNameAt({ url }) || url)}</p>`

/** A video or a social post if the site can show it, and otherwise a link. */
export function embed(address: string, { site, note }: PostContext, title = ''): string {
  if (embedBlockFor(address)) {
    return `<div data-embed="${escapeHtml(address)}" title="${escapeHtml(title)}"></div>`
  }
  const url = site.resolve(address)
  if (url && !site.owns(url)) note(`The site cannot embed ${address}, so it is a link.`)
  return `<p>${link(address)}</p>`
}

export function libraryPictures(ids: string[], { library, note }: PostContext): string {
  const pictures = ids.flatMap((id) => {
    const found = library.byId(id)
    if (!found) note(`Left out picture ${id}, which the export lacks. Export "All content".`)
    return found ?? []
  })
  return gallery(pictures)
}

export const gallery = (pictures: Item[]): string =>
  pictures.map((each) => figure(picture(addressOf(each), altOf(each)), each.excerpt)).join('\n')
