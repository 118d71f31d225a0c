import type { ArticleSummary } from '../catalog'
import { blocksOf, headingsOf, wordsOf } from '../rich-text/blocks'
import type { RichText } from '../sanity.types'
import { plain } from '../text'
import type { Searchable } from './text-index'

interface Details {
  content?: RichText | null
  series?: string | null
  author?: string | null
  coAuthors?: (string | null)[] | null
}

/** The text by which an article is found. */
export function searchableOf(
  { id, title, snippet }: Pick<ArticleSummary, 'id' | 'title' | 'snippet'>,
  { content, series, author, coAuthors }: Details,
): Searchable {
  const headings = headingsOf(blocksOf(content)).map(({ text }) => text)
  return {
    id,
    title,
    outline: [snippet, plain(series), ...headings].join('\n'),
    body: [wordsOf(content), ...[author, coAuthors].flat().map(plain)].join('\n'),
  }
}
