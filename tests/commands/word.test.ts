import { expect, test } from 'vitest'
import { paragraph, picture, styled, wordFile } from '@/convert/testing/word-file'
import { emptyStore, refusal, succeed, writeFiles } from './support'

test('a Word file becomes one draft with its picture, and a cut-off one changes nothing', async () => {
  const { site, client } = await emptyStore()
  await client.create({ _id: 'settings', _type: 'settings' })
  const file = await wordFile(styled('Title', 'Our Racks') + paragraph(picture('A rack')))
  writeFiles(site.folder, { 'a.docx': file, 'cut.docx': file.subarray(0, 500) })

  expect(await refusal(site, ['import', 'cut.docx'])).toContain('cut.docx: The file is cut off')
  await succeed(site, ['import', 'a.docx', '--publish'])
  await succeed(site, ['import', 'a.docx'])
  const query = `*[_type == "article"]{
    _id, title, "path": path.current, "picture": content[0]{alt, "type": asset->mimeType}
  }`
  expect(await client.fetch(query, {}, { perspective: 'raw' })).toEqual([
    {
      _id: expect.stringMatching(/^drafts\./),
      title: 'Our Racks',
      path: 'our-racks',
      picture: { alt: 'A rack', type: 'image/png' },
    },
  ])
})

test('Word files with one title are separate articles, even with --replace', async () => {
  const { site, client } = await emptyStore()
  await client.create({ _id: 'settings', _type: 'settings' })
  const briefing = (text: string) => wordFile(styled('Title', 'Briefing') + paragraph(text))
  writeFiles(site.folder, { 'a/b.docx': await briefing('May'), 'c/b.docx': await briefing('June') })
  await succeed(site, ['import', 'a/b.docx'])
  expect(await succeed(site, ['import', 'c/b.docx', '--replace'])).toContain(
    'The article "Briefing" has the path "briefing". So this is at /blog/briefing-2.',
  )
  writeFiles(site.folder, { 'c/b.docx': await briefing('July') })
  await succeed(site, ['import', 'c/b.docx', '--replace'])
  const query =
    '*[_type == "article"] | order(path.current) { "text": content[0].children[0].text }'
  expect(await client.fetch(query, {}, { perspective: 'raw' })).toEqual([
    { text: 'May' },
    { text: 'July' },
  ])
})
