import { expect, onTestFinished, test, vi } from 'vitest'
import { sendConsoleToLog } from '@/server/next-compat/one-line-console'
import { logError } from './log'

function written(write: () => void): string {
  const spy = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  write()
  const output = spy.mock.calls.map(([text]) => text).join('')
  spy.mockRestore()
  return output
}

function failingQuery(message: string) {
  const request = { headers: { authorization: 'Bearer secret-token' }, body: 'Typed by Jane' }
  return Object.assign(new Error(message), { request })
}

test('an error is one line with its stack and its cause’s, and none of their other fields', () => {
  const error = new Error('Outer', { cause: failingQuery('Typed by Jane') })
  const line = written(() => logError('store.failed', error))
  expect(line).toMatch(
    /^\S+ store\.failed reason="Outer" stack="at .*log\.test\.ts:\d+.*caused by\\nat failingQuery .*"\n$/,
  )
  expect(line).not.toMatch(/secret|Jane/)
})

test('a thrown value that is no Error has no stack', () => {
  expect(written(() => logError('pdf.failed', 'Odd'))).toMatch(/ pdf\.failed reason="Odd"\n$/)
})

test("Next's console errors keep their stack, and only the first line of their message", () => {
  const original = { ...console }
  onTestFinished(() => void Object.assign(console, original))
  sendConsoleToLog()
  const error = failingQuery('Refused\n    at Jane (typed:1:1)')
  const line = written(() => console.error('⨯', error))
  expect(line).toMatch(/^\S+ site\.error reason="Refused" stack="at failingQuery .*"\n$/)
  expect(line).not.toMatch(/secret|Jane/)
})
