import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { findPlaceholders, findSetupGaps, type PlaceholderQueryResult } from './placeholders'

const settings = { companyName: 'Harbor Security', email: 'office@harbor.test', logo: 'image-1' }
const launched: PlaceholderQueryResult = {
  settings,
  statistics: [{ _key: 'a', figure: '60%', source: 'Our own survey' }],
  privacy: 'This is the notice of harbor security.',
  authors: [{ _id: 'jane', name: 'Jane Doe', signatureText: 'For example, Jane tests networks.' }],
  forms: [{ _id: 'form', name: 'Onboarding', form_url: 'https://forms.harbor.test/example.com' }],
}
const starter = (id: string) =>
  JSON.parse(readFileSync('seed/documents.json', 'utf8')).find(({ _id }) => _id === id)
const fields = (changes: PlaceholderQueryResult) =>
  findPlaceholders({ ...launched, ...changes }).map(({ field }) => field)

test('a site with its own content has no placeholder', () => {
  expect(fields({})).toEqual([])
})

test('an empty dataset lacks a name, an address and a privacy notice', () => {
  expect(findPlaceholders({}).map(({ field }) => field)).toEqual([
    'companyName',
    'email',
    'content',
  ])
})

test('the starter logo is known by its bytes', () => {
  const hash = createHash('sha1').update(readFileSync('seed/images/logo.svg')).digest('hex')
  expect(fields({ settings: { ...settings, logo: `image-${hash}-64x64-svg` } })).toEqual(['logo'])
})

test('a renamed starter author still needs a portrait', () => {
  const authors = [{ _id: 'jane', name: 'Jane Doe', portrait: 'alex-example.svg' }]
  expect(fields({ authors })).toEqual(['image'])
})

test('a starter author is one task, and once renamed has a task for all that is left', () => {
  const { _id, name, title, signatureText } = starter('author-alex-example')
  const author = { _id, name, title, signatureText, portrait: 'alex-example.svg' }
  expect(fields({ authors: [author] })).toEqual(['name'])
  expect(fields({ authors: [{ ...author, name: 'Jane Doe' }] })).toEqual([
    'title',
    'signatureText',
    'image',
  ])
  const sam = starter('author-sam-placeholder')
  expect(fields({ authors: [{ _id: sam._id, name: 'Joe', title: sam.title }] })).toEqual(['title'])
  expect(fields({ authors: [{ _id: 'own', name: 'Joe', title }] })).toEqual([])
})

test('the starter text counts no services', () => {
  expect(JSON.stringify(starter('servicesPage'))).not.toMatch(/\b(six|6)\b/i)
})

test('the server needs mail and a public address', () => {
  const count = (siteUrl: string, mail: boolean) =>
    findSetupGaps({ siteUrl, notifies: { mail, webhook: false } }).length
  expect(count('http://localhost:3000', false)).toBe(2)
  expect(count('https://harbor.test', true)).toBe(0)
})

test('the starter headline and picture of the home page are listed', () => {
  const { heading } = starter('homePage').hero
  expect(fields({ hero: { heading, picture: 'hero.svg' } })).toEqual(['hero.heading', 'hero.image'])
})
