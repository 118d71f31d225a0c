import { afterAll, expect, test, vi } from 'vitest'
import { joinNotes, Notes } from './notes'

vi.useFakeTimers()
afterAll(() => vi.useRealTimers())

test('a note that cannot be saved is kept, and its newest text is saved once it can be', async () => {
  const save = vi.fn().mockRejectedValue(new Error('down'))
  const notes = new Notes(save)
  notes.type('a', 'Call', '')
  await vi.advanceTimersByTimeAsync(10_000)
  notes.type('a', 'Call back', 'Call')
  expect(notes.unsavedOf('a')).toMatchObject({ text: 'Call back', isFailing: true })

  save.mockReset().mockResolvedValue(undefined)
  await vi.runAllTimersAsync()
  expect([save.mock.calls, notes.hasUnsaved]).toEqual([
    [['a', 'Call back', ['', 'Call', 'Call back']]],
    false,
  ])
})

test('what is typed during a save is saved after it', async () => {
  const save = vi.fn().mockImplementationOnce(async () => notes.type('a', 'Call back', 'Call'))
  const notes = new Notes(save)
  notes.type('a', 'Call', '')
  await vi.runAllTimersAsync()
  expect(save.mock.calls.map(([, text]) => text)).toEqual(['Call', 'Call back'])
})

test('a colleague’s note is not overwritten until it has been seen', async () => {
  let stored = 'Met in May\nWants a quote'
  const notes = new Notes(async (_, text, expected) =>
    expected.includes(stored) ? void (stored = text) : stored,
  )
  notes.type('a', 'Met in May\nRing', 'Met in May')
  await vi.runAllTimersAsync()
  notes.type('a', 'Met in May\nRing at 9', 'Met in May\nRing')
  await vi.runAllTimersAsync()
  const { text, theirs } = notes.unsavedOf('a')!
  expect([stored, theirs]).toEqual(['Met in May\nWants a quote', 'Met in May\nWants a quote'])

  notes.resolve('a', joinNotes(theirs!, text), theirs!)
  await vi.runAllTimersAsync()
  expect([stored, notes.hasUnsaved]).toEqual(['Met in May\nWants a quote\nRing at 9', false])
})
