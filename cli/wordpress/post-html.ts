import { parseHtml } from '@/convert/parse-html'
import { renderContent } from './blocks'
import type { PostContext } from './context'
import { altOf } from './library'

/** A post's text as plain HTML, without blocks or shortcodes. */
export function postHtml(context: PostContext): string {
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

    // By default a picture links to its own file or page, which is nothing to keep or report.
    const link = image.closest('a')
    const href = link && site.resolve(link.getAttribute('href') ?? '', item.link)
    const isOwnPage = href && library.hasPageAt(href)
    const isOwnFile =
      href && library.isUpload(href) && /\.(jpe?g|png|gif|webp)$/i.test(href.pathname)
    if (link && (isOwnPage || isOwnFile)) link.replaceWith(...Array.from(link.childNodes))
  }
  return body.innerHTML
}
