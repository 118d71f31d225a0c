import { readFiles, picture, unpack } from './support'

const referenceTo = ({ _id }) => ({ _type: 'reference', _ref: _id })

/** Samples of everything that an export must include, and of what it must leave out. */
export async function fill(client) {
  const photo = await client.assets.upload('image', await picture('teal', 'jpeg'), {
    filename: 'Łódź office.jpg',
  })
  await client.patch(photo._id).set({ creditLine: 'Ada' }).commit()
  await client.assets.upload('image', await picture('navy'), { filename: 'unused.png' })
  const file = await client.assets.upload('file', Buffer.from('a,b\r\n'), {
    filename: 'list.csv',
    contentType: 'text/csv',
  })
  const image = { _type: 'image', asset: referenceTo(photo), alt: 'Office', hotspot: { x: 0.2 } }
  const article = {
    _type: 'article',
    title: 'Café\u2028“x”\n😀',
    author: referenceTo({ _id: 'z' }),
  }
  await client.mutate(
    [
      { ...article, _id: 'a', content: [{ ...image, _key: 'k' }] },
      { ...article, _id: 'drafts.a', attachment: { _type: 'file', asset: referenceTo(file) } },
      { _id: 'z', _type: 'author', image, best: referenceTo({ _id: 'a' }) },
      { _id: 'weak', _type: 'note', to: { ...referenceTo({ _id: 'gone' }), _weak: true } },
    ].map((create) => ({ create })),
  )
}

/** What an export holds. */
export function contentOf(archive: string) {
  const { 'data.ndjson': data, 'assets.json': list, ...files } = readFiles(unpack(archive, 1))
  const lines = String(data).split('\n').filter(Boolean)
  return {
    documents: lines.map((line) => JSON.parse(line)),
    assets: JSON.parse(String(list)),
    files,
  }
}

/** Without what a store sets for itself on a write. */
export async function storedIn(client) {
  const documents = await client.fetch('*')
  return documents.map(({ _rev, _createdAt, _updatedAt, uploadId, url, ...rest }) => rest)
}
