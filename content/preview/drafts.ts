import type { FilterDefault } from '@sanity/client'
import { STUDIO_PATH } from '@/model/sanity'
import { contentClient } from '../client'
import type { Source } from '../content'
import type { Perspective } from './current'

/** A preview of drafts shows scheduled articles too. */
const END_OF_TIME = '9999-01-01T00:00:00Z'

/** Code uses these fields' values, so invisible characters in them would break it. */
const UNMARKED_FIELDS = new Set(['current', 'tone', 'message', 'greeting', 'phone'])

/** Chooses the strings that get the invisible characters (stega) that click-to-edit needs. */
const filter: FilterDefault = (value) => {
  const [owner, field] = value.sourcePath.slice(-2)
  // An image may have no text of its own. `describeImage` moves the mark to its alt text.
  if (owner === 'asset' && field === '_ref') return true
  return !UNMARKED_FIELDS.has(String(value.sourcePath.at(-1))) && value.filterDefault(value)
}

/** Make one for each request, so that drafts are never cached between requests. */
export function draftSource(perspective: Perspective): Source {
  const client = contentClient().withConfig({
    perspective,
    stega: { enabled: true, studioUrl: STUDIO_PATH, filter },
  })
  const now = perspective === 'drafts' ? END_OF_TIME : new Date().toISOString()
  const loaded = new Map<string, Promise<unknown>>()
  return {
    isPreview: true,
    fetch: (query, params) => client.fetch(query, { now, ...params }),
    once<T>(key: string, load: () => Promise<T>): Promise<T> {
      if (!loaded.has(key)) loaded.set(key, load())
      return loaded.get(key) as Promise<T>
    },
  }
}
