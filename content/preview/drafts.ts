import type { FilterDefault } from '@sanity/client'
import { STUDIO_PATH } from '@/model/sanity'
import { contentClient } from '../client'
import type { ContentSource } from '../content'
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
export function draftSource(perspective: Perspective): ContentSource {
  const loaded = new Map<string, Promise<unknown>>()
  return {
    isPreview: true,
    fetch:
      typeof perspective === 'string'
        ? editable(perspective)
        : withOneDraft(perspective.documentId),
    now: () => (perspective === 'drafts' ? END_OF_TIME : new Date().toISOString()),
    sharedId: typeof perspective === 'string' ? undefined : perspective.documentId,
    once<T>(key: string, load: () => Promise<T>): Promise<T> {
      if (!loaded.has(key)) loaded.set(key, load())
      return loaded.get(key) as Promise<T>
    },
  }
}

function editable(perspective: 'drafts' | 'published'): ContentSource['fetch'] {
  const client = contentClient().withConfig({
    perspective,
    stega: { enabled: true, studioUrl: STUDIO_PATH, filter },
  })
  return (query, params = {}) => client.fetch(query, params)
}

const PUBLISHED_AND_SHARED = `*[_id == $sharedId ||
  !(_id in path("drafts.**")) && !(_id in path("versions.**")) && _id != $replacedId]`

/**
 * What is published, with one draft in the place of its live version. Sanity has no perspective for
 * that, so every `*` of a query is narrowed. A reference leads to a published document by itself.
 */
function withOneDraft(replacedId: string): ContentSource['fetch'] {
  const sharedId = `drafts.${replacedId}`
  return async (query, params = {}) => {
    const result = await contentClient().fetch(
      query.replaceAll('*', () => PUBLISHED_AND_SHARED),
      { ...params, sharedId, replacedId, ...(params.id === replacedId && { id: sharedId }) },
      { perspective: 'raw' },
    )
    return JSON.parse(JSON.stringify(result), (name, value) =>
      name === '_id' && value === sharedId ? replacedId : value,
    )
  }
}
