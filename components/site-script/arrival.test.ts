import { expect, onTestFinished, test, vi } from 'vitest'
import { readArrival, rememberArrival } from './arrival'

function visit(...pages: [path: string, referrer?: string][]) {
  const items = new Map<string, string>()
  vi.stubGlobal('sessionStorage', {
    getItem: items.get.bind(items),
    setItem: items.set.bind(items),
  })
  onTestFinished(() => void vi.unstubAllGlobals())
  for (const [path, referrer = ''] of pages) {
    vi.stubGlobal('location', new URL(path, 'https://firm.example'))
    vi.stubGlobal('document', { referrer })
    rememberArrival()
  }
  return readArrival()
}

test('a campaign’s link counts in a tab that first came with no known source', () => {
  expect(visit(['/'], ['/blog/a?utm_source=LinkedIn'], ['/contact'])).toEqual({
    firstPage: '/blog/a',
    utm: { source: 'LinkedIn' },
  })
})

test('a known source is never replaced', () => {
  expect(visit(['/', 'https://search.example/'], ['/a?utm_source=x'])?.referrer).toBe(
    'search.example',
  )
  expect(visit(['/?utm_source=first'], ['/a?utm_source=x'])?.utm).toEqual({ source: 'first' })
})
