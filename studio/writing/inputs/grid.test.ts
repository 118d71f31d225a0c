import { expect, test } from 'vitest'
import { fromClipboard, annotationsOf, overlaid, retyped, shifted, toRows } from './grid'

test('cells are read as a spreadsheet copies them', () => {
  expect(fromClipboard('"Two\r\n""lines"""\t"quoted"\r\n\t5" disk\r\n')).toEqual([
    ['Two "lines"', '"quoted"'],
    ['', '5" disk'],
  ])
})

test('pasted cells grow the table and leave its other cells alone', () => {
  expect(overlaid([['a', 'b']], [['x', 'y'], ['z']], 0, 1)).toEqual([
    ['a', 'x', 'y'],
    ['', 'z', ''],
  ])
})

test('a link stays with its cell, and goes with it', () => {
  const link = { _type: 'cellLink', _key: 'a', column: 1 } as const
  const links = annotationsOf([{ _key: 'r', links: [link] }])
  const rows = toRows([[], []], shifted(shifted(links, 'row', 0, 1), 'column', 0, -1))
  expect(rows.map((row) => row.links)).toEqual([undefined, [{ ...link, column: 0 }]])
  expect(shifted(links, 'column', 1, -1)).toEqual([])
})

test.each([
  ['run net user bob now', [{ text: 'net user bob', start: 4 }]],
  ['Then run net user x now', [{ text: 'net user x', start: 9 }]],
  ['run net user x now!', [{ text: 'net user x', start: 4 }]],
  ['run  now', []],
])('when its cell becomes %j, a mark is %j', (after, expected) => {
  const mark = {
    _key: 'a',
    _type: 'cellMark',
    column: 0,
    mark: 'code',
    text: 'net user x',
    start: 4,
  } as const
  expect(retyped(mark, 'run net user x now', after)).toMatchObject(expected)
})
