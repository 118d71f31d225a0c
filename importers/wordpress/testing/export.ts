// Writes small WordPress exports for tests.

export const OLD = 'https://old.example'

const cdata = (text: unknown) => `<![CDATA[${String(text).replaceAll(']]>', ']]]]><![CDATA[>')}]]>`
const tags = (fields: object) =>
  Object.entries(fields)
    .map(([name, text]) => `<${name}>${cdata(text)}</${name}>`)
    .join('\n')

export function post(id: number, slug: string, fields: Record<string, any> = {}) {
  const { title = slug, content = '', excerpt = '', author = 'ada', link, ...rest } = fields
  const { meta = {}, categories = [], tags: tagged = [], ...wp } = rest
  const own = {
    post_id: id,
    post_name: slug,
    post_type: 'post',
    status: 'publish',
    post_date: '2021-03-04 10:00:00',
    post_date_gmt: '2021-03-04 09:00:00',
    ...wp,
  }
  const term = (domain: string) => (name: string) =>
    `<category domain="${domain}" nicename="${name.toLowerCase()}">${cdata(name)}</category>`
  return `<item>
    ${tags({ title, link: link ?? `${OLD}/2021/03/${slug}/`, 'dc:creator': author })}
    ${tags({ 'content:encoded': content, 'excerpt:encoded': excerpt })}
    ${tags(Object.fromEntries(Object.entries(own).map(([name, text]) => [`wp:${name}`, text])))}
    ${[...categories.map(term('category')), ...tagged.map(term('post_tag'))].join('')}
    ${Object.entries(meta)
      .map(([key, text]) => tags({ 'wp:meta_key': key, 'wp:meta_value': text }))
      .map((field) => `<wp:postmeta>${field}</wp:postmeta>`)
      .join('')}
  </item>`
}

export const page = (id: number, path: string, fields: object = {}) =>
  post(id, path.replace(/.*\//, ''), { post_type: 'page', link: `${OLD}/${path}/`, ...fields })

export const upload = (id: number, name: string, fields: object = {}) =>
  post(id, `upload-${id}`, {
    post_type: 'attachment',
    status: 'inherit',
    attachment_url: `${OLD}/wp-content/uploads/2021/03/${name}`,
    ...fields,
  })

export const block = (name: string, html = '', attributes?: object) =>
  `<!-- wp:${name} ${attributes ? `${JSON.stringify(attributes)} ` : ''}${html ? `-->${html}<!-- /wp:${name} -->` : '/-->'}`

export const wxr = (...items: string[]) => `<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/"><channel>
  <title>Old Firm</title><link>${OLD}</link><description/>
  <wp:wxr_version>1.2</wp:wxr_version>
  <wp:author>${tags({ 'wp:author_id': 7, 'wp:author_login': 'ada', 'wp:author_display_name': 'Ada Lovelace' })}</wp:author>
  <wp:category>${tags({ 'wp:term_id': 3, 'wp:category_nicename': 'phishing', 'wp:category_parent': 'threats' })}</wp:category>
  ${items.join('\n')}
</channel></rss>`
