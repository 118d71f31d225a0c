// Turns text into the terms that are indexed and looked up.
import { english, type SearchLanguage } from './languages'

export interface Word {
  /** In lower case and without accents. A hyphenated word, such as "wi-fi", is one word. */
  text: string
  /** One for each run of letters or digits, so "ISO27001" has the same terms as "ISO 27001". */
  terms: string[]
  /** The term of the word without its hyphens, so "e-mail" has the same one as "email". */
  joined: string
}

const segmenter = new Intl.Segmenter('en', { granularity: 'word' })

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

export function wordsIn(text: string, language = english): Word[] {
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
      terms: (word.match(TERM) ?? []).map((run) => termOf(run, language)),
      joined: joinedTerm([word], language),
    }))
    .filter(({ terms }) => terms.length > 0)
}

/** The term that these words would have if they were written as one. */
export function joinedTerm(texts: string[], language = english): string {
  return termOf(texts.join('').replaceAll('-', ''), language)
}

/** Stop words are kept in capitals, so that "us" differs from the stem of "used". */
export function isStopTerm(term: string): boolean {
  return /^[A-Z]/.test(term)
}

const stopWords = new Map<SearchLanguage, Set<string>>()

function termOf(word: string, language: SearchLanguage): string {
  if (!stopWords.has(language)) stopWords.set(language, new Set(language.stopWords.map(fold)))
  if (stopWords.get(language)!.has(word)) return word.toUpperCase()
  const bare = language.elides ? word.replace(/^[a-z]{1,4}'/, '') : word
  return language.stem(bare.replace(/'s$|'/g, '')).toLowerCase()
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
