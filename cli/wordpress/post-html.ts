import { describeChange } from '@/convert/changes'
import { pictureAddress } from '@/convert/html/media'
import { parseHtml } from '@/convert/parse-html'
import { renderContent } from './blocks'
import type { PostContext } from './context'
import { altOf } from './library'

/**
 * A post's text as plain HTML, without blocks or shortcodes. It adds to `fullPictures` the address
 * of each thumbnail, with that of the picture to show in its place.
 */
export function postHtml(context: PostContext, fullPictures: Map<string, URL>): string {
  const { item, site, library, note } = context
  const content = renderContent(context)
  const comments = (content.match(/<!--.*?-->/gs) ?? []).filter(
    (comment) =>
      !/^<!--\s*(\/?wp:|more|nextpage|noteaser|\[|(start|end)fragment|-->)/i.test(comment),
  )
  if (comments.length > 0) note('Left out its HTML comments, which visitors did not see.')
  if (!/<img\b/i.test(content)) return content

  const { body } = parseHtml(`<body>${content}`)
  for (const image of Array.from(body.querySelectorAll('img'))) {
    // Smileys are pictures whose description is the smiley itself.
    if (/\b(emoji|wp-smiley)\b/.test(image.className)) {
      image.replaceWith(image.getAttribute('alt') ?? '')
      continue
    }
    const attachment = library.at(site.resolve(image.getAttribute('src') ?? '', item.link))
    if (!image.getAttribute('alt')?.trim()) image.setAttribute('alt', altOf(attachment))
    // WordPress fills in the file's name as a title, which would become a caption.
    image.removeAttribute('title')

    const link = image.closest('a')
    const href = link && site.resolve(link.getAttribute('href') ?? '', item.link)
    if (!href) continue
    const isPicture = /\.(jpe?g|png|gif|webp|avif)$/i.test(href.pathname)
    // A link that also has words stays on them.
    const hasWords = Boolean(link.textContent.trim())
    const address = pictureAddress(image) ?? ''
    const shown = site.resolve(address, item.link)
    const isFull = isPicture && shown && library.isFullSizeOf(shown, href)
    if (isFull) fullPictures.set(address, href)
    else if (isPicture && !hasWords && href.href !== shown?.href) {
      note(describeChange({ kind: 'pictureLink', detail: href.href }))
    }
    // By default a picture links to its own file or page, which is nothing to keep or report.
    if (isFull || library.hasPageAt(href)) link.replaceWith(...Array.from(link.childNodes))
  }
  return body.innerHTML
}
