import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ListCounter, withNumbering } from './list-numbers'

const item = (listItem: string, level: number) => ({ _type: 'block', listItem, level })
const BLOCKS = {
  step: item('number', 1),
  substep: item('number', 2),
  bullet: item('bullet', 1),
  subbullet: item('bullet', 2),
  code: { _type: 'code' },
  continue: { _type: 'numbering' },
  five: { _type: 'numbering', start: 5 },
  mistyped: { _type: 'numbering', start: 'five' },
}

function numbersOf(blocks: object[]) {
  const counter = new ListCounter()
  return blocks.flatMap((block) => counter.count(block) ?? [])
}

test.each([
  ['step step code step', [1, 2, 1]],
  ['step step code continue step step', [1, 2, 3, 4]],
  ['step step continue code step', [1, 2, 3]],
  ['step bullet step', [1, 1]],
  ['step bullet continue step', [1, 2]],
  ['step subbullet substep step substep', [1, 1, 2, 1]],
  ['step substep code continue substep step', [1, 1, 2, 2]],
  ['step substep code continue step substep', [1, 1, 2, 1]],
  ['five step step code continue step', [5, 6, 7]],
  ['continue step code mistyped step', [1, 2]],
])('%s is numbered %j', (names, numbers) => {
  expect(numbersOf(names.split(' ').map((name) => BLOCKS[name]))).toEqual(numbers)
})

test('converted items get the numbers of their source, whatever stands between them', () => {
  const { step, substep, bullet, subbullet, code } = BLOCKS
  const numbered = fc
    .tuple(fc.constantFrom(step, substep), fc.nat(4))
    .map(([block, number]) => ({ ...block, number }))
  const source = fc.array(fc.oneof(numbered, fc.constantFrom<any>(bullet, subbullet, code)))
  fc.assert(
    fc.property(source, (blocks) => {
      const converted = withNumbering(blocks, () => 'key')
      expect(numbersOf(converted)).toEqual(blocks.flatMap(({ number }) => number ?? []))
      expect(converted.filter((block) => 'number' in block)).toEqual([])
    }),
    { seed: 1, numRuns: 500 },
  )
})
