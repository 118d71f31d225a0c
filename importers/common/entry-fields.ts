import type { JsonObject } from '@/lake'
import type { Entry } from './entry'

/** The fields that need no other document and no file. Those that the entry lacks are left out. */
export function entryFields(entry: Entry): JsonObject & { _type: string } {
  const { type, title, path, date, updated, excerpt, seriesNumber } = entry
  // A page has no teaser, so its excerpt describes it to search engines.
  const description = entry.seo?.description || (type === 'page' ? excerpt : undefined)
  const seo = given({ ...entry.seo, description })
  return {
    _type: type,
    ...given({
      title: title.trim() || 'Untitled',
      path: { _type: 'slug', current: path },
      seo: Object.keys(seo).length > 0 ? { _type: 'seo', ...seo } : undefined,
      ...(type === 'article' && { date, updated, snippet: excerpt, seriesNumber }),
    }),
  }
}

/** Without the fields that are undefined or empty, so that they overwrite nothing. */
export function given(fields: JsonObject): JsonObject {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || value === '' || (Array.isArray(value) && value.length === 0)
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)))
}
