import { builtInSynonyms, synonymGroupsIn } from '@/model/synonyms'
import type { SiteSettings } from '../content'
import { plain } from '../text'
import { joinedTerm, wordsIn } from './words'
import { english } from './languages'

/** The phrases that mean the same, by the joined term of each. */
export type Thesaurus = Map<string, string[][]>

export function thesaurusOf(
  { searchSynonyms, ownSynonymsOnly }: Pick<SiteSettings, 'searchSynonyms' | 'ownSynonymsOnly'>,
  language = english,
): Thesaurus {
  const lines = [...(ownSynonymsOnly ? [] : builtInSynonyms), plain(searchSynonyms)]
  const thesaurus: Thesaurus = new Map()
  for (const group of synonymGroupsIn(lines.join('\n'))) {
    const entries = group
      .map((entry) => wordsIn(entry, language))
      .filter((words) => words.length > 0)
    const keys = entries.map((words) =>
      joinedTerm(
        words.map(({ text }) => text),
        language,
      ),
    )
    const phrases = entries.map((words) => words.flatMap(({ terms }) => terms))
    // An article may have "login" where the list has "log-in".
    const spellings = [...phrases, ...keys.map((key) => [key])]
    for (const key of new Set(keys))
      thesaurus.set(key, [...(thesaurus.get(key) ?? []), ...spellings])
  }
  return thesaurus
}
