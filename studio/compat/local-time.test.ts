import { afterAll, expect, test, vi } from 'vitest'
import { fromLocalTime, toLocalTime } from './local-time'

vi.stubEnv('TZ', 'America/Los_Angeles')
afterAll(() => vi.unstubAllEnvs())

test.each([
  ['2027-01-31T16:00', '2027-02-01T00:00:00.000Z'],
  ['2027-07-01T09:30', '2027-07-01T16:30:00.000Z'],
])('%s on the writer’s clock is %s', (shown, stored) => {
  expect(fromLocalTime(shown)).toBe(stored)
  expect(toLocalTime(stored)).toBe(shown)
})

test('an unfinished date is not stored', () => {
  expect(fromLocalTime('')).toBeUndefined()
  expect(fromLocalTime('0027-07-01T09:30')).toBeUndefined()
  expect(toLocalTime('soon')).toBe('')
})
