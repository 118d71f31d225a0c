// The stemmers and stop words that the search has, by language.
import { stemmer as danishStem } from '@orama/stemmers/danish'
import { stopwords as danishStops } from '@orama/stopwords/danish'
import { stemmer as dutchStem } from '@orama/stemmers/dutch'
import { stopwords as dutchStops } from '@orama/stopwords/dutch'
import { stemmer as englishStem } from '@orama/stemmers/english'
import { stopwords as englishStops } from '@orama/stopwords/english'
import { stemmer as frenchStem } from '@orama/stemmers/french'
import { stopwords as frenchStops } from '@orama/stopwords/french'
import { stemmer as germanStem } from '@orama/stemmers/german'
import { stopwords as germanStops } from '@orama/stopwords/german'
import { stemmer as italianStem } from '@orama/stemmers/italian'
import { stopwords as italianStops } from '@orama/stopwords/italian'
import { stemmer as norwegianStem } from '@orama/stemmers/norwegian'
import { stopwords as norwegianStops } from '@orama/stopwords/norwegian'
import { stemmer as portugueseStem } from '@orama/stemmers/portuguese'
import { stopwords as portugueseStops } from '@orama/stopwords/portuguese'
import { stemmer as spanishStem } from '@orama/stemmers/spanish'
import { stopwords as spanishStops } from '@orama/stopwords/spanish'
import { stemmer as swedishStem } from '@orama/stemmers/swedish'
import { stopwords as swedishStops } from '@orama/stopwords/swedish'

export interface SearchLanguage {
  stem: (word: string) => string
  stopWords: string[]
  /** It joins an article to the next word, as in "l'attaque". */
  elides?: boolean
}

function stemEnglish(word: string): string {
  // Porter's algorithm takes this for the plural of "new".
  if (word === 'news') return word
  const stem = englishStem(word)
  // This stemmer cuts "encryption" to "encryp", where Porter's algorithm gives "encrypt".
  if (/^[st]ion/.test(word.slice(stem.length))) return word.slice(0, stem.length + 1)
  // Porter's algorithm gives "viru" for "virus", but "virus" for "viruses".
  return stem.replace(/(?<=..u)s$/, '')
}

/** People often leave the apostrophe out of "don't". */
export const english: SearchLanguage = {
  stem: stemEnglish,
  stopWords: ['a', ...englishStops].flatMap((word) => [word, word.replace(/n't$/, 'nt')]),
}

const languages: Record<string, SearchLanguage> = {
  da: { stem: danishStem, stopWords: danishStops },
  de: { stem: germanStem, stopWords: germanStops },
  es: { stem: spanishStem, stopWords: spanishStops },
  fr: { stem: frenchStem, stopWords: frenchStops, elides: true },
  it: { stem: italianStem, stopWords: italianStops, elides: true },
  nb: { stem: norwegianStem, stopWords: norwegianStops },
  nl: { stem: dutchStem, stopWords: dutchStops },
  no: { stem: norwegianStem, stopWords: norwegianStops },
  pt: { stem: portugueseStem, stopWords: portugueseStops },
  sv: { stem: swedishStem, stopWords: swedishStops },
}

/** English for a language that has no stemmer here. */
export const searchLanguageOf = (tag = 'en'): SearchLanguage =>
  languages[tag.split('-')[0]!] ?? english
