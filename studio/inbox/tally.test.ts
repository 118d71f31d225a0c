import { expect, test } from 'vitest'
import { expiryCutoff } from '@/model/leads/lead'
import { byFirstPage, byMonth, bySource } from './tally'

const lead = (day: string, status = 'new', source = {}): any => ({
  _createdAt: `${day}T12:00:00Z`,
  status,
  source,
})
const short = (rows) => rows.map(({ label, leads, won }) => `${label} ${leads}/${won}`)

test('months are in order, with the empty ones, and none is lost', () => {
  expect(
    short(byMonth([lead('2027-01-15', 'won'), lead('2026-11-15'), lead('2027-01-16')])),
  ).toEqual(['Nov 2026 1/0', 'Dec 2026 0/0', 'Jan 2027 2/1'])
  const rows = short(byMonth([lead('2027-01-15'), lead('2026-01-15', 'won'), lead('2026-02-03')]))
  expect([rows.length, ...rows.slice(0, 2)]).toEqual([13, 'Earlier 1/1', 'Feb 2026 1/0'])
})

test('a campaign wins over the referrer, and the small rows are added up', () => {
  const sources = [
    { utm: { source: 'News' }, referrer: 'a.example' },
    { referrer: 'www.a.example' },
    { referrer: 'a.example' },
    { firstPage: '/' },
    {},
  ]
  expect(short(bySource(sources.map((source) => lead('2027-01-15', 'won', source))))).toEqual([
    'a.example 2/2',
    'news 1/1',
    'Direct 1/1',
    'Not recorded 1/1',
  ])
  const pages = [...'abcdefghi'].map((name) => lead('2027-01-15', 'new', { firstPage: name }))
  expect(short(byFirstPage(pages)).at(-1)).toBe('3 others 3/0')
})

test('no lead expires early at the end of a month', () => {
  expect(expiryCutoff(3, new Date('2027-05-31T10:00Z'))).toBe('2027-02-28T10:00:00.000Z')
})
