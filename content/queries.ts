// Every query of the site. `npm run typegen` derives their types from the schemas.
import { defineQuery } from 'groq'

// A list query has one row for each document, which holds its `_id` and nothing of any other
// document. So after a publish only that row is read again: see `Content.rows`.

/** Scheduled articles are in it too. */
export const articleListQuery = defineQuery(`*[_type == "article"] {
  _id, _rev, title, date, snippet, cover, updated, formerPaths, seriesNumber,
  "path": path.current,
  "createdAt": _createdAt,
  "seriesId": series._ref,
  "authorIds": [author._ref] + coalesce(coAuthors[]._ref, []),
  "topicIds": topics[]._ref,
  "noindex": seo.noindex,
  "opening": select(
    length(coalesce(snippet, "")) < 20 => pt::text(content[_type == "block" && style == "normal"][0...4])
  )
}`)

export const articleQuery = defineQuery(`*[_id == $id && _type == "article"][0] {
  content, seo,
  "seriesTitle": series->title,
  "authors": ([author] + coalesce(coAuthors, []))[]->{ _id, name, title, signatureText, image }
}`)

export const articleTextsQuery = defineQuery(
  `*[_id in $ids && _type == "article"] { _id, content }`,
)

export const articleCreditsQuery = defineQuery(
  `*[_type == "article"] { _id, "series": series->title, "author": author->name, "coAuthors": coAuthors[]->name }`,
)

/** The name goes first, because an author's `title` is their job. */
export const addressListQuery = defineQuery(`*[_type in $types] | order(_createdAt asc) {
  _id, _type, _createdAt, formerPaths, "title": coalesce(name, title), "path": path.current, "noindex": seo.noindex
}`)

export const redirectListQuery = defineQuery(
  `*[_type == "redirect"] | order(_createdAt asc) { _id, _createdAt, from, to }`,
)

export const oldAddressListQuery = defineQuery(
  `*[_type in $types && (defined(oldAddresses) || defined(oldFiles))] { _id, oldAddresses, oldFiles }`,
)

export const documentQuery = defineQuery(`*[_id == $id && _type == $type][0]`)

export const servicesQuery = defineQuery(`*[_type == "service"] | order(_createdAt asc) {
  _id, name, description, overlayText, img, imgAltText, message
}`)

export const authorsQuery = defineQuery(`*[_type == "author"] | order(name asc) {
  _id, name, title, signatureText, image
}`)

export const fileQuery = defineQuery(`*[_id == $id && _type == "sanity.fileAsset"][0] {
  originalFilename, extension, size, path, url
}`)

export const frameListQuery = defineQuery(`*[_type in $pageTypes &&
  (count(content[_type in $embedTypes]) > 0 || defined(form_url) && defined(path.current))] {
  _id, _type, "blocks": content[_type in $embedTypes] { _type, url }, "form": form_url
}`)
