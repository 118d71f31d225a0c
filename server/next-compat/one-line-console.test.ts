import { expect, onTestFinished, test, vi } from 'vitest'
import { hideInConsole } from './one-line-console'

test('in development an error is printed whole, without the token in its request', () => {
  const { log, warn, error } = console
  onTestFinished(() => void Object.assign(console, { log, warn, error }))
  const print = (console.error = vi.fn())
  hideInConsole('sk-secret')
  console.error(Object.assign(new Error('Refused'), { headers: { auth: 'Bearer sk-secret' } }))
  expect(print.mock.calls).toEqual([[expect.stringMatching(/Refused[^]+'Bearer \[token\]'/)]])
})
