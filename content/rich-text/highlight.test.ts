import { expect, test } from 'vitest'
import { codeLanguageOf, codeLanguages } from '@/model/rich-text/code-languages'
import { highlight } from './highlight'

test.each([
  ['sh', 'echo "a" # note'],
  [' PowerShell ', 'Get-Item $path'],
  ['py', 'def a():\n\treturn 1'],
  ['golang', 'func main() {}'],
  ['C', 'int a = 1;'],
  ['js', 'const a = "<b>"'],
  ['sql', 'SELECT 1'],
  ['http', 'GET /a HTTP/1.1\nHost: a.example'],
  ['json', '{"a": 1}'],
  ['yml', 'a: true'],
  ['patch', '-a\n+b'],
])('%j is colored, and its text is unchanged', (name, code) => {
  const tokens = highlight(code, codeLanguageOf(name))
  expect(tokens.some(({ color }) => color)).toBe(true)
  expect(tokens.map(({ text }) => text).join('')).toBe(code)
})

test.each(Object.keys(codeLanguages))('%s has a grammar', (language) => {
  expect(highlight('a', language as never).map(({ text }) => text)).toEqual(['a'])
})

test('an unknown language and a huge block stay plain', () => {
  expect(codeLanguageOf('constructor')).toBeUndefined()
  expect(highlight('a = 1\n'.repeat(5000), 'python')).toHaveLength(1)
})
