import htmlTags from 'html-tags'
import { describeChange } from '@/convert/changes'
import { unknownSetting } from '@/convert/holds'
import { pictureAddress } from '@/convert/html/media'
import { parseHtml } from '@/convert/parse-html'
import { renderContent } from './blocks'
import type { PostContext } from './context'
import { altOf } from './media-library'

/**
 * A post's text as plain HTML, without blocks or shortcodes. It adds to `fullPictures` the URL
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
  checkMarkup(content, comments, context)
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

const ELEMENTS = new Set<string>([
  ...htmlTags,
  'acronym',
  'big',
  'center',
  'font',
  'param',
  'strike',
  'tt',
])

/** Looks for what is written like HTML, but is a plugin's mark or a part of the text. */
function checkMarkup(content: string, comments: string[], { note, hold }: PostContext): void {
  // Plugins older than shortcodes locked the text between <!--name--> and <!--/name-->.
  const names = new Set(
    comments.map((comment) => /^<!--\s*(\/?[\w-]+?)(\s|=|-->)/.exec(comment)?.[1]),
  )
  for (const name of names) {
    if (name && names.has(`/${name}`)) hold(unknownSetting('pair of HTML comments', name))
  }
  const shown = content.replace(/<!--.*?-->|<(script|style|svg|math|xml)\b.*?<\/\1>/gis, '')
  if (/<\?(php|=|\s)/i.test(shown)) {
    hold({ cause: 'It has PHP in its text, which may have decided who saw the rest.' })
  }
  const tags = Array.from(
    shown.matchAll(/<([a-z][\w./@-]*?)\/?(?=[\s>])/gi),
    ([, name = '']) => name,
  )
  const unknown = [...new Set(tags)].filter((name) => !ELEMENTS.has(name.toLowerCase()))
  for (const name of unknown) {
    if (shown.includes(`</${name}>`)) hold(unknownSetting('HTML tag', name))
    else note(`Left out <${name}>, which is not HTML. Type it in if readers should see it.`)
  }
}
