// The addresses of a former WordPress site, as a visitor meets them after an import.
import { expect, onTestFinished, test } from 'vitest'
import { OLD, post, upload, wxr } from '@/importers/wordpress/testing/export'
import { picture, succeed, writeFiles } from '../commands/support'
import { Site } from '../support/site'

test('old addresses work while their document is published, and follow it', async () => {
  const site = await Site.start()
  onTestFinished(() => site.remove())
  writeFiles(site.folder, {
    'site.xml': wxr(
      post(1, 'open', { categories: ['Phishing'] }),
      post(2, 'secret', {
        status: 'private',
        tags: ['Merger'],
        content: `<img src="${OLD}/wp-content/uploads/2021/03/a.png">`,
      }),
      upload(3, 'a.png', { post_parent: 2 }),
      upload(4, 'terms.pdf'),
    ),
    'uploads/2021/03/a.png': await picture(),
    'uploads/2021/03/terms.pdf': 'The terms',
  })
  await succeed(site, ['import', 'site.xml', '--uploads', 'uploads', '--publish'])

  const endOf = async (path: string) => {
    const { ok, status, url } = await site.fetch(path, { redirect: 'follow' })
    return ok ? new URL(url).pathname : status
  }
  const expectEnds = async (ends: Record<string, unknown>) => {
    for (const [path, end] of Object.entries(ends))
      await expect.poll(() => endOf(path)).toEqual(end)
  }
  await expectEnds({
    '/2021/03/open/': '/blog/open',
    '/?p=1': '/blog/open',
    '/category/threats/phishing/': '/blog/topic/phishing',
    '/author/ada/': '/blog/author/ada-lovelace',
    '/feed/': '/feed.xml',
    '/wp-content/uploads/2021/03/terms.pdf': 404,
    '/2021/03/secret/': 404,
    '/?p=2': '/',
    '/tag/merger/': 404,
    '/wp-content/uploads/2021/03/a.png': 404,
  })

  const client = await site.client()
  const { _id, ...draft } = await client.fetch('*[path.current == "secret"][0]')
  const path = { _type: 'slug', current: 'news' }
  await client.create({ ...draft, _id: _id.replace('drafts.', ''), path })
  await client
    .patch({ query: '*[originalFilename == "terms.pdf"]' })
    .set({ isPublic: true })
    .commit()
  await expectEnds({
    '/wp-content/uploads/2021/03/terms.pdf': expect.stringMatching(/^\/lake\/files\/.*pdf$/),
    '/2021/03/secret/': '/blog/news',
    '/?p=2': '/blog/news',
    '/wp-content/uploads/2021/03/a.png': expect.stringMatching(/^\/lake\/images\/.*png$/),
  })
})
