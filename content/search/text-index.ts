import MiniSearch, { type SearchOptions } from 'minisearch'

export interface Searchable {
  id: string
  title: string
  snippet: string
  body: string
}

const MAX_TERMS = 12

/** These words are in nearly every article, so they would only cost memory and spoil the ranking. */
const STOP_WORDS = new Set(
  'a an and are as at be by do for from how i in is of on or that the to what with you your'.split(
    ' ',
  ),
)

/** Letters that are not a plain letter with an accent, as people type them without the key. */
const PLAIN_LETTERS: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
}

function tokenize(text: string): string[] {
  const folded = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[łøđıßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
  // Chinese and Japanese have no spaces between words.
  return folded.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]{1,40}/gu) ?? []
}

/** Full-text search that forgives accents, unfinished words and typos. */
export class TextIndex {
  private readonly index = new MiniSearch<Searchable>({
    fields: ['title', 'snippet', 'body'],
    tokenize,
    processTerm: (term, field) => (field === 'body' && STOP_WORDS.has(term) ? null : term),
    searchOptions: {
      boost: { title: 6, snippet: 2 },
      combineWith: 'AND',
      prefix: (term) => term.length > 1,
    },
  })

  put(entry: Searchable): void {
    this.remove(entry.id)
    this.index.add(entry)
  }

  remove(id: string): void {
    if (this.index.has(id)) this.index.discard(id)
  }

  /** Ids, best first. Near misses are tried only when the words as typed find nothing. */
  search(query: string): string[] {
    const typed = tokenize(query)
    const telling = typed.filter((term) => !STOP_WORDS.has(term))
    const terms = (telling.length > 0 ? telling : typed).slice(0, MAX_TERMS).join(' ')
    // Two swapped letters are two edits.
    const attempts: SearchOptions[] = [
      {},
      { fuzzy: (term) => (term.length > 3 ? 1 : 0) },
      { fuzzy: (term) => (term.length > 3 ? 2 : 0) },
    ]
    for (const options of attempts) {
      const found = this.index.search(terms, options)
      if (found.length > 0) return found.map(({ id }) => id)
    }
    return []
  }
}
