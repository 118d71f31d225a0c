import type { SanityDocument } from '@sanity/client'
import sharp from 'sharp'
import { Site } from '../tests/support/site'
import { send } from './requests'

export const sizes = {
  usual: { articles: 200, leads: 2000 },
  large: { articles: 2000, leads: 20_000 },
}

const PAGES = 200
const REDIRECTS = 5000
const BATCH = 100

export type Size = (typeof sizes)['usual']

export const pathOf = (at: number): string => `copy-${at}`

export function sendLead(site: Site, at: number): Promise<unknown> {
  const message = `Enquiry ${at}. ${'We would like to talk about a test of our network. '.repeat(6)}`
  return send(`${site.url}/api/contact`, 200, {
    name: `Visitor ${at}`,
    email: `visitor${at}@example.com`,
    message,
    antispam: 'no-spam',
  })
}

/** A search answers once the index is built, which happens in the background after each start. */
export function untilIndexed(site: Site): Promise<unknown> {
  return send(`${site.url}/api/search?q=phishing`)
}

/** With the starter content. */
export async function startSite(settings: Site['env'] = {}): Promise<Site> {
  return (await Site.create({ LEAD_RATE_LIMIT: '0', ...settings })).start()
}

/** Makes a photo the cover of a published article, and returns its URL. */
export async function publishPhoto(site: Site): Promise<string> {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const
  const create = { width: 2400, height: 1600, channels: 3, background: 'gray', noise } as const
  const client = await site.client()
  const photo = await sharp({ create }).blur(2).jpeg().toBuffer()
  const { _id, url } = await client.assets.upload('image', photo)
  const cover = { _type: 'image', alt: 'Noise', asset: { _type: 'reference', _ref: _id } }
  await client.patch(pathOf(0), { set: { cover } }).commit()
  // The site hears of a publish a moment after the store has answered.
  const [, hash = ''] = _id.split('-')
  while (!(await site.text(`/blog/${pathOf(0)}`)).includes(hash));
  return url
}

/** A running site whose starter articles, and one real lead, are copied until it has that size. */
export async function filledSite({ articles, leads }: Size, settings?: Site['env']): Promise<Site> {
  const site = await startSite(settings)
  await sendLead(site, 0)
  const daysAgo = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString()

  await copy(site, 'production', 'article', articles, ({ title }, at) => ({
    _id: pathOf(at),
    title: `${title} ${at}`,
    path: { _type: 'slug', current: pathOf(at) },
    date: daysAgo(at + 1),
    series: undefined,
    seriesNumber: undefined,
  }))
  await copy(site, 'leads', 'lead', leads, (_, at) => ({
    _id: `lead.copy-${at}`,
    _createdAt: daysAgo(at / 10),
    name: `Visitor ${at}`,
    email: `visitor${at}@example.com`,
    status: ['new', 'contacted', 'closed', 'closed'][at % 4],
  }))
  await addPagesAndRedirects(site)
  await site.restart()
  return site
}

/** Adds the same number at every size: what a firm has after moving in from another site. */
async function addPagesAndRedirects(site: Site): Promise<void> {
  const client = await site.client()
  const content = await client.fetch('*[_type == "article"][0].content')
  const documents: { _type: string }[] = [
    ...Array.from({ length: PAGES }, (_, at) => ({
      _type: 'page',
      title: `Page ${at}`,
      path: { _type: 'slug', current: `pages/${pathOf(at)}` },
      content,
    })),
    ...Array.from({ length: REDIRECTS }, (_, at) => ({
      _type: 'redirect',
      from: at % 2 ? `/?p=${at}` : `/old/${at}.html`,
      to: `/pages/${pathOf(at % PAGES)}`,
    })),
  ]
  for (let from = 0; from < documents.length; from += BATCH) {
    await client.mutate(documents.slice(from, from + BATCH).map((create) => ({ create })))
  }
}

async function copy(
  site: Site,
  dataset: string,
  type: string,
  total: number,
  changes: (original: SanityDocument, at: number) => object,
): Promise<void> {
  const client = await site.client({ dataset })
  const originals = await client.fetch<SanityDocument[]>('*[_type == $type]', { type })
  for (let from = 0; from < total - originals.length; from += BATCH) {
    const transaction = client.transaction()
    for (let at = from; at < Math.min(from + BATCH, total - originals.length); at++) {
      const original = originals[at % originals.length]!
      transaction.create({ ...original, ...changes(original, at) })
    }
    await transaction.commit()
  }
}
