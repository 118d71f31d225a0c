import { expect, test } from 'vitest'
import { fromClipboard, annotationsOf, overlaid, shifted, toRows } from './grid'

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
