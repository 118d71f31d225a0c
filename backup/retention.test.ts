import fc from 'fast-check'
import { expect, test } from 'vitest'
import { backupsAmong, nameAt } from './names'
import { expired, expiredWhileDamaged, keptUntil } from './retention'

const DAY = 86_400_000

/** Adds a backup at each time, and deletes what has expired then. */
function afterBackups(times: number[], choose = expired) {
  let kept = []
  for (const time of times) {
    kept = [{ at: new Date(time).toISOString(), location: '' }, ...kept]
    const gone = choose(kept, new Date(time))
    kept = kept.filter((backup) => !gone.includes(backup))
  }
  return kept
}

const daily = (from: number, count: number) =>
  Array.from({ length: count }, (_, day) => from + day * DAY)

test('a year of daily backups leaves 7 days, 4 weeks and 6 months', () => {
  const kept = afterBackups(daily(Date.parse('2027-01-01T03:00Z'), 350))
  expect(kept.map(({ at }) => at.slice(5, 10))).toEqual([
    ...['12-16', '12-15', '12-14', '12-13', '12-12', '12-11', '12-10'],
    ...['12-05', '11-30', '11-28', '10-31', '09-30', '08-31', '07-31'],
  ])
})

test('a backup by hand does not replace last night’s, and a year’s pause deletes only the oldest', () => {
  const start = Date.parse('2027-03-01T03:00Z')
  expect(afterBackups([start, start + 1000, start + 2000])).toHaveLength(3)
  expect(afterBackups([...daily(start, 6), start + 365 * DAY])).toHaveLength(7)
})

test.each([
  ['as a rule', expired, 0],
  ['after a pause of two months', expired, 62],
  ['while an upload is damaged', expiredWhileDamaged, 0],
])('no backup outlasts the day that erasing a lead names, %s', (_, choose, pause) => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 365 * 24 }), (hours) => {
      const erased = Date.parse('2027-01-01T00:00Z') + hours * 3_600_000
      const days = Math.ceil((keptUntil(new Date(erased)).getTime() - erased) / DAY)
      const kept = afterBackups(daily(erased - 10 * DAY, 11 + days).toSpliced(11, pause), choose)
      expect(kept.filter(({ at }) => Date.parse(at) <= erased)).toEqual([])
    }),
    { seed: 1, numRuns: choose === expired ? 8 : 1, examples: [[30 * 24 + 23]] },
  )
})

test('while an upload is damaged, every backup stays for as long as that day allows', () => {
  const times = daily(Date.parse('2027-01-01T03:00Z'), 30)
  expect(afterBackups(times, expiredWhileDamaged)).toHaveLength(30)
})

test('only our own names count as backups', () => {
  const name = nameAt('site', new Date('2027-01-31T03:00:00.123Z'))
  const others = [`${name}.copy`, `my-${name}`, 'site-2027-99-31T030000.123Z', 'notes.txt']
  expect(backupsAmong('/b', [...others, name], 'site')).toEqual([
    { at: '2027-01-31T03:00:00.123Z', location: '/b/site-2027-01-31T030000.123Z' },
  ])
})
