import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { approveScripts, withoutRuntime } from './inline-scripts'

const START = '(self.__next_f=self.__next_f||[]).push([0])'
const DATA = 'self.__next_f.push([1,"é\\n$&"])'
const tag = (script: string) => `<script>${script}</script>`
const hashOf = (script: string) =>
  `'sha256-${createHash('sha256').update(script).digest('base64')}'`

test("a run of Next's scripts becomes one, with one hash", () => {
  expect(approveScripts(`<p>a</p>${tag(START)}${tag(DATA)}<p>b</p>${tag(DATA)}`)).toEqual({
    html: `<p>a</p>${tag(`${START};${DATA}`)}<p>b</p>${tag(DATA)}`,
    scriptHashes: [hashOf(`${START};${DATA}`), hashOf(DATA)],
  })
})

test.each([
  'alert(1)',
  'self.__next_r="a";var __nextHmrInitialVersion="0";alert(1);"";',
  `${DATA};alert(1)`,
  `alert(1);${DATA}`,
  'self.__next_f.push([1,""+alert(1)+""])',
  'self.__next_f.push([1,""]);alert([1,""])',
  '(globalThis["TURBOPACK"] || (globalThis["TURBOPACK"] = [])).push({a:alert(1)});',
])('%s is not approved, nor joined to a script that is', (script) => {
  const html = tag(START) + tag(script) + tag(DATA)
  expect(approveScripts(html)).toEqual({ html, scriptHashes: [hashOf(START), hashOf(DATA)] })
})

function pageWith(...rows: string[]) {
  const payload = ['1:"$Sreact.fragment"', 'e:"ViewportBoundary"', ...rows].join('\n')
  const files =
    '<script src="/_next/static/a.js" async=""></script><script src="/_next/static/old.js" noModule=""></script>'
  const inline = tag(START) + tag(`self.__next_f.push(${JSON.stringify([1, payload])})`)
  return {
    inline,
    page: `<link rel="preload" as="script" href="/_next/static/a.js"/>${files}<p>a</p>${inline}`,
  }
}
const NEXT_ROWS = ['3:I[1,["$2"],"default"]', 'f:I[2,["$2"],"$e"]', '16:I[3,[],"default",1]']

test("a page with only Next's components loses all of Next's scripts", () => {
  expect(withoutRuntime(pageWith(...NEXT_ROWS).page)).toEqual({ html: '<p>a</p>', deferred: [] })
})

test.each([
  ['one of ours', ['20:I[4,["$18"],"ContactCard"]']],
  ['one whose name is in another row', ['1f:"ContactCard"', '20:I[4,["$18"],"$1f"]']],
  ['more default exports than Next has', ['20:I[4,[],"default"]', '21:I[5,[],"default"]']],
  ['a row of an unknown shape', ['20:I["4",{},"ContactCard"]']],
])('a page with %s keeps its payload, and its files are loaded later', (_, rows) => {
  const { page, inline } = pageWith(...NEXT_ROWS, ...rows)
  expect(withoutRuntime(page)).toEqual({
    html: `<p>a</p>${inline}`,
    deferred: ['/_next/static/a.js'],
  })
})
