import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hashTarget } from './hash-target'

const targetOf = (address: string) => hashTarget(new URL(`https://site.test${address}`))

test.each([
  ['/#/blog/x', '/blog/x'],
  ['/#/', '/'],
  ['/services#/blog', '/blog'],
  ['/?a=1#/blog/x?b=2#part', '/blog/x?a=1&b=2#part'],
  ['/#/loss-calc-result?employee_count=5', '/loss-calc-result?employee_count=5'],
])('%s leads to %s', (address, path) => expect(targetOf(address)).toBe(`https://site.test${path}`))

test.each(['/', '/#contact', '/#//other.example', '/#/\\other.example'])('%s stays', (address) =>
  expect(targetOf(address)).toBeUndefined(),
)

test('no hash leads to another site', () => {
  const part = fc.constantFrom('/', '\\', '\t', '.', '..', '@', ':', '%2f', 'other.example')
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      expect(new URL(targetOf(`/#/${parts.join('')}`) ?? 'https://site.test').host).toBe(
        'site.test',
      )
    }),
    { seed: 1, numRuns: 500 },
  )
})
