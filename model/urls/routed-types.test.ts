import { expect, test } from 'vitest'
import {
  routedTypeNames,
  documentHref,
  parseDocumentHref,
  reservedReason,
  slugifyPath,
} from './routed-types'

test.each(routedTypeNames)('the address of a %s is read back', (type) => {
  for (const path of ['about', 'über-uns', 'a b?#%', 'about/team'])
    expect(parseDocumentHref(documentHref(type, path))).toEqual({ type, path })
})

test.each([
  ['contact', 'own page at /contact'],
  ['contact/sent', 'own page'],
  ['feed.xml', 'own page'],
  ['home', 'home page'],
  ['studio', 'uses /studio'],
  ['lake/files', 'uses /lake'],
  ['blog/a/b/c', 'kept for articles'],
  ['services/audit', 'kept for services'],
  ['/other.example', 'not a URL'],
  ['a/../studio', 'not a URL'],
  ['', 'not a URL'],
])('no page may be at %j', (path, reason) => {
  expect(reservedReason(path)).toContain(reason)
  expect(parseDocumentHref(`/${path}`)?.type).not.toBe('page')
})

test.each(['about', 'contact/london', 'blogs', 'form', 'studio-tour'])(
  'a page may be at %j',
  (path) => expect(reservedReason(path)).toBeUndefined(),
)

test('only a page’s path keeps its slashes', () => {
  const typed = ' /About Us//The Team/ '
  expect([slugifyPath('page', typed), slugifyPath('article', typed)]).toEqual([
    'about-us/the-team',
    'about-us-the-team',
  ])
})
