/** Its key is the start of its text, without spaces and punctuation. */
export function paragraph(
  text: string,
  { style = 'normal', mark = undefined as object | undefined } = {},
) {
  return {
    _type: 'block',
    _key: text.replace(/\W/g, '').slice(0, 24),
    style,
    markDefs: mark ? [{ ...mark, _key: 'mark' }] : [],
    children: [{ _type: 'span', _key: 'words', text, marks: mark ? ['mark'] : [] }],
  }
}

/** Its path is its id. With `drafts.` before the id, it is a draft. */
export function article(id: string, fields: object = {}) {
  const path = id.replace(/^drafts\./, '')
  return {
    _id: id,
    _type: 'article',
    title: `Title of ${path}`,
    path: { _type: 'slug', current: path },
    date: '2023-05-01T00:00:00Z',
    content: [paragraph(`Text of ${path}`)],
    ...fields,
  }
}
