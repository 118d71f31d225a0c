import { expect, test } from 'vitest'
import type { Lead } from '@/model/leads/lead'
import { replyHref } from './reply'

const hrefFor = (fields: Partial<Lead>) =>
  replyHref({ kind: 'contact', email: 'jane@example.com', ...fields } as Lead)

test('nothing that a visitor typed adds a field to the reply', () => {
  const typed = '?cc=joe&bcc=joe#%'
  const url = new URL(
    hrefFor({ email: `a${typed}@example.com`, message: typed, source: { service: typed } }),
  )
  expect(decodeURIComponent(url.pathname)).toBe(`a${typed}@example.com`)
  expect([...url.searchParams]).toEqual([
    ['subject', `Re: Your message about ${typed}`],
    ['body', `\r\n\r\n> ${typed}`],
  ])
})

test('a long message is cut between characters, to fit a link', () => {
  const href = hrefFor({ message: '🙂'.repeat(10_000) })
  expect(href.length).toBeLessThanOrEqual(2000)
  expect(decodeURIComponent(href)).toMatch(/> (🙂){100,}\.\.\.$/u)
})
