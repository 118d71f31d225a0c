import { expect, test } from 'vitest'
import { socialLinksOf } from './social-links'

test('a link is named after its network, and gets the https:// that it lacks', () => {
  const typed = [
    ' uk.linkedin.com/company/firm ',
    'https://www.notx.com/@firm',
    'x.com/firm',
    'https://x.com/firm',
  ]
  expect(socialLinksOf(typed)).toEqual([
    { label: 'LinkedIn', href: 'https://uk.linkedin.com/company/firm' },
    { label: 'notx.com', href: 'https://www.notx.com/@firm' },
    { label: 'X', href: 'https://x.com/firm' },
  ])
})

test('two profiles on one network can be told apart', () => {
  const links = socialLinksOf(['github.com/firm/', 'github.com/firm-labs'])
  expect(links.map(({ label }) => label)).toEqual(['github.com/firm', 'github.com/firm-labs'])
})

test.each([
  '',
  '@firm',
  'me@firm.example',
  'javascript:alert(1)',
  'javascript://x.com/%0aalert(1)',
  '<b>x</b>',
  'https://me:secret@x.com',
])('%j is left out', (typed) => expect(socialLinksOf([typed])).toEqual([]))
