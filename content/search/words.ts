// Turns text into the terms that are indexed and looked up.
import { stemmer } from '@orama/stemmers/english'
import { stopwords } from '@orama/stopwords/english'

export interface Word {
  /** In lower case and without accents. A hyphenated word, such as "wi-fi", is one word. */
  text: string
  /** One for each run of letters or digits, so "ISO27001" has the same terms as "ISO 27001". */
  terms: string[]
  /** The term of the word without its hyphens, so "e-mail" has the same one as "email". */
  joined: string
}

const segmenter = new Intl.Segmenter('en', { granularity: 'word' })

/** People often leave the apostrophe out of "don't". */
const STOP_WORDS = new Set(
  ['a', ...stopwords].flatMap((word) => [word, word.replace(/n't$/, 'nt')]),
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

/** Where a Chinese or Japanese word ends depends on its neighbors, so each character is a term. */
const TERM = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[a-z][a-z']*[+#]*|\p{L}+|\p{N}+/gu

export function wordsIn(text: string): Word[] {
  const folded = fold(text)
  const found: string[] = []
  let end = -1
  for (const { segment, index, isWordLike } of segmenter.segment(folded)) {
    if (!isWordLike) continue
    // The segmenter ends a word at a hyphen, and takes the signs off "C++" and "C#".
    const before = end >= 0 && folded.slice(end, index) === '-' ? `${found.pop()}-` : ''
    end = index + segment.length
    const signs = /^[a-z]$/.test(segment) && /^(\+\+|#)/.exec(folded.slice(end))?.[0]
    found.push(before + segment + (signs || ''))
  }
  return found
    .map((word) => ({
      text: word,
      terms: (word.match(TERM) ?? []).map(termOf),
      joined: joinedTerm([word]),
    }))
    .filter(({ terms }) => terms.length > 0)
}

/** The term that these words would have if they were written as one. */
export function joinedTerm(texts: string[]): string {
  return termOf(texts.join('').replaceAll('-', ''))
}

/** Stop words are kept in capitals, so that "us" differs from the stem of "used". */
export function isStopTerm(term: string): boolean {
  return /^[A-Z]/.test(term)
}

function termOf(word: string): string {
  return STOP_WORDS.has(word) ? word.toUpperCase() : stemOf(word.replace(/'s$|'/g, ''))
}

function stemOf(word: string): string {
  // Porter's algorithm takes this for the plural of "new".
  if (word === 'news') return word
  const stem = stemmer(word)
  // This stemmer cuts "encryption" to "encryp", where Porter's algorithm gives "encrypt".
  if (/^[st]ion/.test(word.slice(stem.length))) return word.slice(0, stem.length + 1)
  // Porter's algorithm gives "viru" for "virus", but "virus" for "viruses".
  return stem.replace(/(?<=..u)s$/, '')
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\u00ad]/gu, '')
    .replace(/[łøđıßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replaceAll('’', "'")
    .replace(/[\u2010-\u2013]/g, '-')
}
