import { expect, test } from 'vitest'
import { parseSettings } from '@/config/settings'
import { frameOriginsOf } from '@/content/rich-text/frame-origins'
import { contentSecurityPolicy, type Page } from './policy'

const policyOf = (page: Partial<Page>, env = {}) =>
  contentSecurityPolicy(
    { kind: 'public', scriptHashes: [], frameOrigins: [], ...page },
    parseSettings(env),
  ).split('; ')

test('on hosted Sanity, visitors reach only its images, and the Studio its API', () => {
  const env = { SANITY_PROJECT_ID: 'abc123' }
  expect(policyOf({}, env).filter((rule) => rule.includes('sanity'))).toEqual([
    "img-src 'self' data: https://cdn.sanity.io",
  ])
  expect(policyOf({ kind: 'studio' }, env).find((rule) => rule.startsWith('connect-src'))).toMatch(
    /https:\/\/\*\.sanity\.io.* wss:\/\/\*\.sanity\.io/,
  )
})

test.each(['public', 'preview', 'studio'] as const)(
  'a %s page runs only its own scripts',
  (kind) => {
    expect(policyOf({ kind }, { SANITY_PROJECT_ID: 'abc123' })).toContain("script-src 'self'")
  },
)

test("a form's short address brings the host that it redirects to", () => {
  const frameOrigins = frameOriginsOf(['https://forms.gle/x', 'https://*.example.com', undefined])
  expect(policyOf({ frameOrigins })).toContain(
    'frame-src https://docs.google.com https://forms.gle',
  )
  expect(policyOf({})).toContain("frame-src 'none'")
})
