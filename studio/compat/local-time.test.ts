import { afterAll, expect, test, vi } from 'vitest'
import { fromWallClock, toWallClock } from './local-time'

vi.stubEnv('TZ', 'America/Los_Angeles')
afterAll(() => vi.unstubAllEnvs())

test.each([
  ['2027-01-31T16:00', '2027-02-01T00:00:00.000Z'],
  ['2027-07-01T09:30', '2027-07-01T16:30:00.000Z'],
])('%s on the writer’s clock is %s', (shown, stored) => {
  expect(fromWallClock(shown)).toBe(stored)
  expect(toWallClock(stored)).toBe(shown)
})

test('an unfinished date is no date', () => {
  expect(fromWallClock('')).toBeUndefined()
  expect(fromWallClock('0027-07-01T09:30')).toBeUndefined()
  expect(toWallClock('soon')).toBe('')
})
