import { expect, test } from 'vitest'
import { catalogs, wordingFor } from './catalogs'
import { en } from './catalogs/en'
import { overrideProblem } from './overrides'
import { only, translator } from './translate'

const t = (language?: string, overrides?) => translator(wordingFor(language, overrides))

test.each(Object.keys(catalogs))('%s has every key, with the same placeholders', (language) => {
  expect(Object.keys(catalogs[language])).toEqual(Object.keys(en))
  const problems = Object.entries(catalogs[language]).flatMap(([key, text]) => {
    const problem = overrideProblem(key, text)
    return problem ? `${key}: ${problem}` : []
  })
  expect(problems).toEqual([])
})

test.each([
  [undefined, 1, '1 article found'],
  [undefined, 1200, '1,200 articles found'],
  ['de-AT', 0, 'Keine Artikel gefunden'],
  ['de', 1200, '1.200 Artikel gefunden'],
  ['fr', 1, '1 article trouvé'],
  // Japanese has no singular, but the words are English.
  ['ja', 1, '1 article found'],
  ['nl', 1200, '1.200 articles found'],
])('in %s, %d is written as “%s”', (language, count, text) => {
  expect(t(language)('search.found', { count })).toBe(text)
})

test('an override follows the plural rules of the site’s language', () => {
  const text = '{count, plural, one {# artykuł} few {# artykuły} other {# artykułów}}'
  const polish = t('pl', [{ key: 'search.found', text }])
  expect([1, 3, 5].map((count) => polish('search.found', { count }))).toEqual([
    '1 artykuł',
    '3 artykuły',
    '5 artykułów',
  ])
})

test('an apostrophe before a placeholder does not hide it', () => {
  const own = t('fr', [{ key: 'home.source', text: "Selon l'{name}" }])
  expect(own('home.source', { name: 'ANSSI' })).toBe('Selon l’ANSSI')
})

test.each([
  ['From {nmae}', '{nmae} is not a placeholder of this text. It has: {name}.'],
  ['From somewhere', 'Keep the placeholder {name}.'],
  ['From {name', 'A brace or a tag is not closed'],
  ['From <b>{name}</b>', '<b> is not a placeholder'],
  ['{name, number}', 'Write {name} as the standard wording does.'],
  ['{name} {name, date}', 'Write {name} as the standard wording does.'],
  [' ', 'Enter the wording'],
])('the override “%s” is refused, and ignored if a script stores it', (text, problem) => {
  expect(overrideProblem('home.source', text)).toContain(problem)
  expect(t('en', [{ key: 'home.source', text }])('home.source', { name: 'X' })).toBe('Source: X')
})

test('a value is never read as a message', () => {
  expect(t()('home.source', { name: '{x} <b>' })).toBe('Source: {x} <b>')
})

test('a page can be given only some groups of messages', () => {
  const keys = Object.keys(only(wordingFor(), 'search').messages)
  expect(keys).toContain('search.label')
  expect(keys.filter((key) => !key.startsWith('search.'))).toEqual([])
})
