import { filter, of, Subject, throwError } from 'rxjs'
import { afterAll, expect, test, vi } from 'vitest'
import { observeQuery } from './live-query'

vi.mock('sanity', () => ({}))
vi.useFakeTimers()
afterAll(() => vi.useRealTimers())

test('a live query shows what changed while its listener was cut off, even if a fetch fails', () => {
  const listener = new Subject<{ type: string }>()
  const fetch = vi.fn().mockReturnValue(of('before'))
  const client: any = {
    listen: (_query: string, _params: object, { events }: { events: string[] }) =>
      listener.pipe(filter(({ type }) => events.includes(type))),
    observable: { fetch },
  }
  let shown
  observeQuery(client, { query: '*', perspective: 'raw', types: ['article'] }).subscribe(
    (result) => (shown = result),
  )
  listener.next({ type: 'welcome' })
  vi.runAllTimers()
  expect(shown).toBe('before')

  fetch.mockReturnValue(of('after')).mockReturnValueOnce(throwError(() => new Error('Down')))
  listener.next({ type: 'welcome' })
  vi.runAllTimers()
  expect(shown).toBe('after')
})
