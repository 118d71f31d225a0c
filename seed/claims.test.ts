import { expect, test } from 'vitest'
import { findClaims, type ClaimsQueryResult } from './claims'
import starters from './documents.json'

const claimsIn = (changes: Partial<ClaimsQueryResult>) =>
  findClaims({ documents: [], pictures: [], articles: [], ...changes }).filter(
    ({ key }) => key !== 'settings.security',
  )
const starter = (id: string): any => structuredClone(starters.find(({ _id }) => _id === id))

test('once every listed field is removed, nothing promises a free consultation', () => {
  const documents: any[] = structuredClone(starters)
  for (const { documentId, field } of claimsIn({ documents })) {
    const names = field.split('.')
    const document = documents.find(({ _id }) => _id === documentId)
    delete names.slice(0, -1).reduce((value, name) => value[name], document)[names.at(-1)]
  }
  expect(JSON.stringify(documents)).not.toMatch(/\bfree\b|no charge|\bWe (test|agree|begin)/)
  expect(claimsIn({ documents })).toEqual([])
})

test('a part stays listed while any of its sentences is left, until it is confirmed', () => {
  const { _id, _type, contactSection } = starter('settings')
  const documents = [{ _id, _type, contactSection: { ...contactSection, heading: 'Call us' } }]
  const [claim, ...others] = claimsIn({ documents })
  expect([claim.advice, others]).toEqual([expect.stringContaining('at no charge'), []])
  expect(claimsIn({ documents, confirmed: [claim.key] })).toEqual([])
})

test('the starter’s alt text is listed on another picture, and cannot be confirmed', () => {
  const image = { ...starter('homePage').hero.image, asset: { _ref: 'image-1' } }
  const documents = [{ _id: 'homePage', _type: 'homePage', hero: { image } }]
  expect(claimsIn({ documents, pictures: ['image-1'] })).toEqual([])
  expect(claimsIn({ documents }).map(({ field, key }) => [field, key])).toEqual([
    ['hero.image.alt', undefined],
  ])
})

test('the starter articles are one item', () => {
  expect(claimsIn({ articles: [{ _id: 'a' }, { _id: 'b' }] })).toMatchObject([
    { key: 'articles', problem: expect.stringContaining('2 starter articles') },
  ])
})

test('the calculator is listed while it is public and has no rate of the firm’s', () => {
  const calculators = [{}, { hidden: true }, { rates: { securityHourly: 200 } }]
  expect(calculators.map((calculator) => claimsIn({ calculator }).length)).toEqual([1, 0, 0])
})

test.each([
  [{}, [], ['security.txt names no contact, key, or policy of its own']],
  [
    { country: 'de', security: { contact: 'a', encryptionUrl: 'b', policyUrl: 'c' } },
    ['about'],
    ['Your country expects a legal notice (Impressum)'],
  ],
  [
    { country: 'FR', security: { contact: 'a', policyUrl: 'c' } },
    ['mentions-legales'],
    ['security.txt names no key of its own'],
  ],
])(
  'with the settings %j and the pages %j, the checklist asks: %j',
  (settings, pagePaths, problems) => {
    const documents = [{ _id: 'settings', _type: 'settings', ...settings }]
    expect(
      findClaims({ documents, pictures: [], articles: [], pagePaths }).map(
        ({ problem }) => problem,
      ),
    ).toEqual(problems)
  },
)
