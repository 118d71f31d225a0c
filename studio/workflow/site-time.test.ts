import { expect, test } from 'vitest'
import { formatSiteTime } from '@/model/locale/time-zone'
import { readWallTime, toWallTime } from './site-time'

const now = Date.parse('2030-01-01T00:00:00Z')

test.each([
  ['2030-03-09T09:00', 'America/New_York', '2030-03-09T14:00:00.000Z'],
  ['2030-03-10T09:00', 'America/New_York', '2030-03-10T13:00:00.000Z'],
  ['2030-10-27T09:00', 'Europe/London', '2030-10-27T09:00:00.000Z'],
  ['2030-06-01T09:00', 'Asia/Kolkata', '2030-06-01T03:30:00.000Z'],
])('%s in %s is %s, on either side of a change of the clocks', (typed, zone, at) => {
  expect(readWallTime(typed, zone, now)).toEqual({ at })
  expect(toWallTime(at, zone)).toBe(typed)
})

test.each([
  ['', 'whole date'],
  ['0030-06-01T09:00', 'has passed'],
  ['2029-12-31T09:00', 'has passed'],
  ['2030-03-10T02:30', 'skip this time'],
])('"%s" is refused with the reason', (typed, reason) => {
  expect(readWallTime(typed, 'America/New_York', now).problem).toContain(reason)
})

test('the hour that comes twice says which is meant', () => {
  const { at } = readWallTime('2030-11-03T01:30', 'America/New_York', now)
  expect(formatSiteTime(at!, 'America/New_York')).toMatch(/Nov 3, 2030, 1:30\sAM E[DS]T$/)
})
