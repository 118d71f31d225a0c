import { expect, test } from 'vitest'
import { readDate } from './dates'

test.each([
  ...['2022-02-01', '2022-2-1', '2022/02/01', '2022.02.01', '20220201', '2022–02–01', '2022-02'],
  ...['February 2022', 'FEB 2022', 'Feb. 2022', 'February\u00A02022', '02/2022', '01-Feb-2022'],
  ...['1 February 2022', 'February 1, 2022', 'Tuesday, February 1st, 2022', '1st of Feb 2022'],
  ...['2022-02-01T12:00:00Z', '2022-02-01 12:00', '2022-02-01 04:00:00 -0800'],
  ...['2022-02-01T17:30:00.000+05:30', 'Feb 1, 2022 at 12:00 PM', 'Tue, 01 Feb 2022 12:00:00 GMT'],
])('%s is the first of February', (typed) => {
  expect(readDate(typed)).toBe('2022-02-01T12:00:00.000Z')
})

test.each([
  ['13/02/2022', '2022-02-13'],
  ['2/13/2022', '2022-02-13'],
  ['02.02.2022', '2022-02-02'],
  ['29 Feb 2024', '2024-02-29'],
  ['Sept 2022', '2022-09-01'],
])('%s can only be %s', (typed, day) => {
  expect(readDate(typed)).toBe(`${day}T12:00:00.000Z`)
})

test.each(['01/02/2022', '1.2.2022', '01-02-2022 09:00'])('%s is refused as ambiguous', (typed) => {
  expect(() => readDate(typed)).toThrow(`"${typed}" is ambiguous. Write 2022-02-01 or 2022-01-02.`)
})

test.each([
  ...['2022', '01/02/22', 'Feb 22', '2022-02-30', '2022-13-01', '2022-02-00', '29 Feb 2022'],
  ...['2022-02-01 25:00', '2022-02-01 12:00 PST', 'yesterday', '44593', 'Ju 2022'],
  ...['J 2022', 'Marketing 2022'],
])('%s is refused by name', (typed) => {
  expect(() => readDate(typed)).toThrow(`"${typed}" is not a date`)
})

test.each([
  ['2024-03-31 20:00', 'Asia/Kolkata', '2024-03-31T14:30'],
  ['2024-03-31', 'Pacific/Auckland', '2024-03-30T23:00'],
  ['2024-03-10 03:30', 'America/New_York', '2024-03-10T07:30'],
  ['2024-03-31T20:00:00Z', 'Asia/Kolkata', '2024-03-31T20:00'],
  ['2024-04-01T01:00:00+05:30', 'America/New_York', '2024-03-31T19:30'],
])('%s, for a site in %s, is %s UTC', (typed, zone, moment) => {
  expect(readDate(typed, zone)).toBe(`${moment}:00.000Z`)
})
