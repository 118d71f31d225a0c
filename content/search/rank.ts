import { keywordsOf, type Keyword } from './keywords'
import type { Hit, TextIndex } from './text-index'
import type { Thesaurus } from './thesaurus'

export interface Ranking {
  /** The best first. */
  ids: string[]
  /** The query that was searched instead, when a word was corrected or completed. */
  correctedQuery?: string
  /** Set when no article has every word of the query. */
  isPartial?: true
}

interface Match extends Hit {
  /** How many of the keywords the article has. */
  count: number
}

/** A word that is in a larger share of the articles says little about any of them. */
const COMMON = 3 / 4

/** Chooses the articles that answer a query, and orders them. */
export function rank(query: string, index: TextIndex, thesaurus: Thesaurus): Ranking {
  const typed = keywordsOf(query, index, thesaurus)
  const telling = typed.filter(({ isStopWord }) => !isStopWord)
  const keywords = telling.length > 0 ? telling : typed
  const missing = keywords.filter(({ hits }) => hits.size === 0).length
  const corrected = keywords.filter(({ isCorrected }) => isCorrected).length
  // With so many unknown words, the query is about something that the blog does not cover.
  if (missing > 0 && 2 * (missing + corrected) >= keywords.length) return { ids: [] }

  const required = requiredOf(keywords, telling.length < typed.length)
  const specific = keywords.filter(({ hits }) => hits.size > 0 && hits.size <= COMMON * index.size)
  const matches = matchesOf(keywords, index.size)
    // For "cyber insurance", an article that has only the common word is no answer.
    .filter(
      ({ id, count }) =>
        count > 1 || specific.length === 0 || specific.some(({ hits }) => hits.has(id)),
    )
    // Half of the words are enough for an article that has one of them as its topic.
    .filter(({ count, isTopic }) => count / keywords.length >= (isTopic ? 1 / 2 : 2 / 3))
    .filter(({ id }) => required.every(({ hits }) => hits.has(id)))
    .sort((a, b) => b.score * b.count - a.score * a.count)
  if (matches.length === 0) return { ids: [] }

  return {
    ids: matches.map(({ id }) => id),
    correctedQuery: corrected > 0 ? typed.map(({ text }) => text).join(' ') : undefined,
    isPartial: matches.every(({ count }) => count < keywords.length) || undefined,
  }
}

/** Adds up each article's hits. */
function matchesOf(keywords: Keyword[], articleCount: number): Match[] {
  const matches = new Map<string, Match>()
  for (const { hits } of keywords) {
    // MiniSearch judges rarity field by field, so a common word would count for much in a title.
    const rarity = Math.log1p(articleCount / hits.size)
    for (const { id, score, isTopic } of hits.values()) {
      const match = matches.get(id) ?? { id, score: 0, isTopic, count: 0 }
      match.score += score * rarity
      match.isTopic ||= isTopic
      match.count++
      matches.set(id, match)
    }
  }
  return [...matches.values()]
}

/**
 * The keywords that must match, such as the name of a standard or a CVE. An article about another
 * one is not a result.
 */
function requiredOf(keywords: Keyword[], isSentence: boolean): Keyword[] {
  // In a sentence, a bare number is more likely a count than a name.
  const names = keywords.filter(
    ({ text }) => /[\d+#]/.test(text) && !(isSentence && /^[\d,]+$/.test(text)),
  )
  // A number is often half of a name, as in "ISO 9001".
  const isOneName = names.length > 0 && keywords.length === 2 && !isSentence
  return isOneName || keywords.every(({ isStopWord }) => isStopWord) ? keywords : names
}
