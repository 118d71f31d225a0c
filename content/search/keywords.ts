// Reads a query as keywords, and looks each up in all its spellings and synonyms.
import type { Hit, TextIndex } from './text-index'
import type { Thesaurus } from './thesaurus'
import { isStopTerm, joinedTerm, wordsIn, type Word } from './words'

/** A word of the query, or several that name one thing, such as "pen test". */
export interface Keyword {
  text: string
  /** By article id. */
  hits: Map<string, Hit>
  isStopWord: boolean
  /** Set when `text` is a suggestion, because no article has the word as typed. */
  isCorrected?: boolean
}

/** Stop words are not counted. The limit keeps a long query from holding up the server. */
const MAX_KEYWORDS = 12
const LONGEST_SYNONYM = 6
/** An article with the visitor's own word goes before one with a synonym. */
const SYNONYM_WEIGHT = 0.7
/** People put these in a query, but they say nothing of its subject. */
const FILLERS = new Set(
  wordsIn('article blog tip advice tutorial info please really need want vs').map(
    ({ joined }) => joined,
  ),
)

export function keywordsOf(query: string, index: TextIndex, thesaurus: Thesaurus): Keyword[] {
  const { language } = index
  const joinedOf = (words: Word[]): string =>
    joinedTerm(
      words.map(({ text }) => text),
      language,
    )

  const lookUp = (words: Word[]): Keyword => {
    const phrase = words.flatMap(({ terms }) => terms)
    const joined = joinedOf(words)
    const weights = new Map(
      thesaurus.get(joined)?.map((other) => [other.join(' '), SYNONYM_WEIGHT]),
    )
    weights.set(phrase.join(' '), 1).set(joined, 1)
    const hits = new Map<string, Hit>()
    for (const [terms, weight] of weights) {
      for (const { id, score, isTopic } of index.find(terms.split(' '))) {
        const known = hits.get(id)
        const best = Math.max(score * weight, known?.score ?? 0)
        hits.set(id, { id, score: best, isTopic: isTopic || Boolean(known?.isTopic) })
      }
    }
    const isStopWord = (phrase.every(isStopTerm) || FILLERS.has(joined)) && !thesaurus.has(joined)
    return { text: words.map(({ text }) => text).join(' '), hits, isStopWord }
  }

  /** How many of the first words are a listed synonym, a name with a version, or a split "fire wall". */
  const keywordLength = (words: Word[]): number => {
    for (let length = Math.min(words.length, LONGEST_SYNONYM); length > 1; length--) {
      if (thesaurus.has(joinedOf(words.slice(0, length)))) return length
    }
    const pair = words.slice(0, 2)
    if (pair.length < 2 || pair.some(({ joined }) => isStopTerm(joined))) return 1
    if (isVersioned(words)) return 2
    return index.find([joinedOf(pair)]).length > 0 ? 2 : 1
  }

  const corrected = (typed: Keyword, isLast: boolean): Keyword => {
    for (const suggestion of index.vocabulary.suggestions(typed.text, isLast)) {
      const keyword = lookUp(wordsIn(suggestion, language))
      if (keyword.hits.size > 0) return { ...keyword, isCorrected: true }
    }
    return typed
  }

  const keywords: Keyword[] = []
  const words = wordsIn(query, language)
  while (words.length > 0 && keywords.filter((k) => !k.isStopWord).length < MAX_KEYWORDS) {
    const keyword = lookUp(words.splice(0, keywordLength(words)))
    if (keyword.hits.size > 0 || keyword.isStopWord) keywords.push(keyword)
    // No article has "password-sharing", but some may have both of its words.
    else if (
      /^\p{L}+(-\p{L}+)+$/u.test(keyword.text) &&
      !thesaurus.has(joinedTerm([keyword.text], language))
    )
      words.unshift(...wordsIn(keyword.text.replaceAll('-', ' '), language))
    else keywords.push(corrected(keyword, words.length === 0 && /\p{L}$/u.test(query)))
  }
  return keywords
}

/** True of "SOC 2 audit" and "Windows 11", but not of "keep 90 days". */
function isVersioned([name, number, next]: Word[]): boolean {
  const isName = /^\p{L}+$/u.test(name?.text ?? '') && (!next || (name?.text.length ?? 0) <= 3)
  return isName && /^[\d.]{1,3}$/.test(number?.text ?? '')
}
