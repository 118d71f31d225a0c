import { afterEach, expect, test, vi } from 'vitest'
import { OTHERS, ROW_LIMITS, sumOf } from '@/model/visits'
import { periodsOf, ranges, tablesOf } from '@/studio/visitors/figures'
import { Counter } from './counter'
import { RecentVisits } from './recent-visits'

const site = {
  origin: 'https://firm.example',
  timeZone: 'Asia/Tokyo',
  pages: new Map([
    ['/blog', { isArticle: false }],
    ['/blog/é', { isArticle: true }],
  ]),
}
const una = { address: '192.0.2.1', browser: 'Firefox' }

function start() {
  vi.useFakeTimers({ now: new Date('2027-01-10T14:00Z'), toFake: ['Date'] })
  const visits = new RecentVisits()
  return { visits, counter: new Counter(visits) }
}
afterEach(() => void vi.useRealTimers())

test('a visit keeps its source from page to page, and counts each step once', () => {
  const { visits, counter } = start()
  counter.count(site, una, {
    path: '/blog/page/2?UTM_campaign=Spring',
    referrer: 'https://www.news.example/a',
  })
  counter.count(site, una, { path: '/blog/%C3%A9', referrer: 'https://firm.example/blog' })
  for (const step of ['employees', 'employees', 'junk'])
    counter.count(site, una, { path: '/blog', step })
  expect(visits.arrivalOf(una)).toMatchObject({
    utm: { campaign: 'Spring' },
    lastArticle: '/blog/%C3%A9',
  })
  expect(counter.take()).toEqual([
    {
      period: '2027-01-10',
      visits: 1,
      pages: [
        { name: '/blog', count: 1 },
        { name: '/blog/é', count: 1 },
      ],
      sources: [{ name: 'news.example', count: 1 }],
      campaigns: [{ name: 'spring', count: 1 }],
      steps: [{ name: 'employees', count: 1 }],
    },
  ])
})

test('at midnight in the site’s time zone every visit is forgotten', () => {
  const { visits, counter } = start()
  counter.count(site, una, { path: '/blog' })
  vi.setSystemTime(new Date('2027-01-10T15:00Z'))
  expect(counter.turnDay()).toBe('2027-01-11')
  expect(visits.find(una)).toBeUndefined()
})

test.each([
  { path: '/nope' },
  { path: '/form/for/abc' },
  { path: '@other.example/blog' },
  { path: 5 },
  {},
])('%j is not counted', (report) => {
  const { counter } = start()
  counter.count(site, una, report)
  expect(counter.take()).toEqual([])
})

test('junk sources cannot grow the counts, or displace a real one', () => {
  const { counter } = start()
  for (let at = 0; at < 3000; at++) counter.count(site, una, { path: `/blog?utm_source=junk${at}` })
  const { visits, sources } = sumOf(
    [{ visits: 2, sources: [{ name: 'real', count: 2 }] }, ...counter.take()],
    ROW_LIMITS,
  )
  expect([sources.length, sources[0].name, sources.at(-1).name]).toEqual([101, 'real', OTHERS])
  expect(sources.reduce((sum, { count }) => sum + count, 0)).toBe(visits)
})

test('someone who asks for an updated report counts once, and as won if either was', () => {
  const lead = (status: string) => ({
    _createdAt: '2027-01-10T10:00:00Z',
    kind: 'report',
    email: 'una@example.org',
    status,
    source: { firstPage: '/', lastArticle: '/blog/a', utm: { campaign: 'Spring' } },
  })
  const { campaigns, pages } = tablesOf(periodsOf(ranges.year, '2027-01-31'), [], [
    lead('new'),
    lead('won'),
  ] as never)
  expect(campaigns.rows).toEqual([{ label: 'spring', figures: [0, 1, 1] }])
  expect(pages.rows.map(({ label }) => label)).toEqual(['/', '/blog/a'])
})

test('colleagues with one IP address and browser each keep their own campaign', () => {
  const { visits, counter } = start()
  counter.count(site, una, { path: '/blog/é?utm_campaign=hers' })
  counter.count(site, una, { path: '/blog?utm_campaign=his' })
  expect(visits.arrivalOf(una, '/blog/%C3%A9')?.utm).toEqual({ campaign: 'hers' })
  counter.count(site, una, { path: '/blog', referrer: 'https://firm.example/blog/é' })
  expect(visits.arrivalOf(una, '/blog')?.utm).toEqual({ campaign: 'hers' })
})
