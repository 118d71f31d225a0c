import { html as xml } from 'hono/html'
import { absoluteUrl } from '../links/absolute-url'
import { publishedContent } from '../content'
import { routes } from '@/model/urls/routes'
import { plain } from '../text'
import { translator } from '@/wording/translate'
import { linkResolver } from '../links/links'
import { feedHtml } from './feed-html'

const FEED_LENGTH = 50

/** Built by hand, because the `feed` package breaks on a title that holds `]]>` twice. */
export async function rssFeed(): Promise<string> {
  const [settings, { language = 'en-US' }, blog, articles] = await Promise.all([
    publishedContent.settings(),
    publishedContent.brand(),
    publishedContent.page('blogPage'),
    publishedContent.articles(),
  ])
  const latest = articles.all.slice(0, FEED_LENGTH)
  const [texts, resolve, wording] = await Promise.all([
    publishedContent.articleTexts(latest.map(({ id }) => id)),
    linkResolver(publishedContent),
    publishedContent.wording(),
  ])
  const wholeText = (id: string, href: string): string =>
    feedHtml(texts.find(({ _id }) => _id === id)?.content ?? null, href, resolve)
  // A guid is made of the id, so that a reader is not shown an article again when its path changes.
  const items = latest.map(
    ({ id, title, href, date, snippet }) => xml`
    <item>
      <title>${xmlText(title)}</title>
      <link>${absoluteUrl(href)}</link>
      <guid isPermaLink="false">${absoluteUrl(routes.feed)}#${id}</guid>
      <pubDate>${new Date(date).toUTCString()}</pubDate>
      <description>${asHtml(snippet)}</description>
      <content:encoded>${wholeText(id, href)
        .toWellFormed()
        .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, ' ')}</content:encoded>
    </item>`,
  )
  return String(xml`<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>${xmlText(settings.companyName)}</title>
    <link>${absoluteUrl(routes.blog)}</link>
    <description>${xmlText(blog.description) || translator(wording)('blog.feedDescription')}</description>
    <language>${language}</language>
    <atom:link href="${absoluteUrl(routes.feed)}" rel="self" type="application/rss+xml"/>${items}
  </channel>
</rss>
`)
}

/** Feed readers take a description for HTML, so it is escaped once more. */
function asHtml(value: unknown): string {
  return String(xml`${xmlText(value)}`)
}

/** XML has no way to write a control character. */
function xmlText(value: unknown): string {
  return plain(value)
    .toWellFormed()
    .replace(/[\p{Cc}\ufffe\uffff]+/gu, ' ')
}
