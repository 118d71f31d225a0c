import MiniSearch from 'minisearch'
import { Vocabulary } from './vocabulary'
import { isStopTerm, wordsIn, type Word } from './words'
import { english } from './languages'

export interface Searchable {
  id: string
  title: string
  /** What else says what the article is about: its snippet, headings and series. */
  outline: string
  body: string
}

export interface Hit {
  id: string
  score: number
  /** Whether the title or the outline has the phrase, and not only the body. */
  isTopic: boolean
}

/** A piece of text without spaces. Each of its terms, and of its hyphenated words' joined terms, ends with a space. */
interface Analysis {
  words: Word[]
  terms: string
  joined: string
}

const MAX_ANALYZED = 10_000

/** Finds the articles that have a phrase, which is one or more terms in a row. */
export class TextIndex {
  readonly vocabulary = new Vocabulary()

  // Each field is its terms with spaces around them. It is stored, since MiniSearch keeps no order.
  private readonly index = new MiniSearch<Searchable>({
    fields: ['title', 'outline', 'body'],
    storeFields: ['title', 'outline', 'body'],
    tokenize: (terms) => terms.trim().split(' '),
    processTerm: (term, field) => (field && field !== 'title' && isStopTerm(term) ? null : term),
    searchOptions: {
      boost: { title: 3, outline: 1.5 },
      combineWith: 'AND',
      // With MiniSearch's default, one mention scores nearly half as much as many, which is too
      // much.
      bm25: { k: 1.6, b: 0.5, d: 0 },
    },
  })

  /** Segmenting and stemming are slow, and most of any text has been seen before. */
  private readonly analyzed = new Map<string, Analysis>()

  constructor(readonly language = english) {}

  get size(): number {
    return this.index.documentCount
  }

  put({ id, title, outline, body }: Searchable): void {
    this.remove(id)
    this.index.add({
      id,
      title: this.read(title),
      outline: this.read(outline),
      body: this.read(body),
    })
  }

  remove(id: string): void {
    if (this.index.has(id)) this.index.discard(id)
  }

  find(phrase: string[]): Hit[] {
    const telling = phrase.filter((term) => !isStopTerm(term))
    const terms = new Set(telling.length > 0 ? telling : phrase)
    const sequence = ` ${phrase.join(' ')} `
    const hits: Hit[] = []
    for (const { id, score, title, outline, body } of this.index.search([...terms].join(' '))) {
      const isTopic = title.includes(sequence) || outline.includes(sequence)
      if (!isTopic && phrase.length > 1 && !body.includes(sequence)) continue
      // MiniSearch multiplies the terms' sum by their number. A phrase counts as one average term.
      hits.push({ id, score: score / terms.size ** 2, isTopic })
    }
    return hits
  }

  private read(text: string): string {
    if (this.analyzed.size > MAX_ANALYZED) this.analyzed.clear()
    const seen = new Set<Word[]>()
    let [allTerms, allJoined] = [' ', '']
    // The segmenter takes quadratic time on long text, so it gets short pieces.
    for (const piece of text.match(/\S{1,200}/gu) ?? []) {
      const { words, terms, joined } = this.analyzed.get(piece) ?? this.analyze(piece)
      seen.add(words)
      allTerms += terms
      allJoined += joined
    }
    this.vocabulary.add([...seen].flat())
    return allTerms + allJoined
  }

  private analyze(piece: string): Analysis {
    const words = wordsIn(piece, this.language)
    const spaced = (terms: string[]): string => terms.map((term) => `${term} `).join('')
    const analysis = {
      words,
      terms: spaced(words.flatMap(({ terms }) => terms)),
      joined: spaced(words.filter(({ text }) => text.includes('-')).map(({ joined }) => joined)),
    }
    this.analyzed.set(piece, analysis)
    return analysis
  }
}
