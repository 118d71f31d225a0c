import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { approveScripts } from './inline-scripts'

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
