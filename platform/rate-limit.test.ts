import { expect, test } from 'vitest'
import { networkOf, RateLimit } from './rate-limit'

const MINUTE = 60_000

test('an attempt counts for the whole window, a repeated one once, and a refused one not at all', () => {
  const limit = new RateLimit(10)
  const at = (minutes: number, id: string) => limit.secondsToWait({ key: 2 }, id, minutes * MINUTE)
  expect([at(0, 'a'), at(4, 'b'), at(5, 'c'), at(5, 'a')]).toEqual([0, 0, 300, 0])
  expect([at(10, 'c'), at(11, 'd'), at(14, 'd')]).toEqual([0, 180, 0])
})

test('an attempt that one key refuses counts for no other', () => {
  const limit = new RateLimit(10)
  const admitted = [{ a: 1 }, { a: 1, b: 1 }, { b: 1 }, { b: 1 }].map((keys) => limit.admit(keys))
  expect(admitted).toEqual([true, false, true, false])
})

test('an IPv6 subscriber is one client, whichever of their IP addresses they use', () => {
  const limit = new RateLimit(10)
  const addresses = ['2001:db8::1', '2001:0db8:0:0:ffff::2', '2001:db8:0:1::1', '::1', '::1.2.3.4']
  const admitted = addresses.map((address) => limit.admit({ [networkOf(address)]: 1 }))
  expect(admitted).toEqual([true, false, true, true, false])
})
