import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readSavedVisit } from './saved-visit'
import { answersIn, PROGRESS, STEPS, type Entries } from './steps'
import { seeded, smallFirm, smallFirmEntries as typed } from './testing/examples'
import { depthOf, newVisit, reduceVisit, type Action, type Reply, type Visit } from './visit'

const after = (visit: Visit, ...actions: (Action | Action['type'])[]) =>
  actions.reduce<Visit>(
    (state, action) =>
      reduceVisit(state, typeof action === 'string' ? ({ type: action } as Action) : action),
    visit,
  )
const enter = (entries: Partial<Entries>): Action => ({ type: 'enter', entries })

/** Every state from the first step to the results. */
function walk(entries: Partial<Entries> = {}) {
  const states = [after(newVisit('key'), 'open', enter({ ...typed, ...entries }))]
  while (states.at(-1)!.isOpen && states.length < 20) states.push(after(states.at(-1)!, 'continue'))
  return states
}
const at = (step: string, entries?: Partial<Entries>) =>
  walk(entries).find((visit) => visit.step === step)!
const inHouse = { itOutsourced: false, securityExpertise: true }
const finished = walk().at(-1)!

describe('the questionnaire', () => {
  test('has twelve steps, and eleven when IT is outsourced', () => {
    const progress = (entries = {}) =>
      walk(entries).flatMap(({ step, isOpen }) => (isOpen ? [PROGRESS[step]] : []))
    expect(progress(inHouse)).toEqual([12, 23, 34, 45, 55, 65, 75, 85, 90, 95, 100, 100])
    expect(progress()).toEqual([12, 23, 34, 45, 55, 75, 85, 90, 95, 100, 100])
  })

  test('skips the same step on the way back, and has no way back from either end', () => {
    expect(after(at('measures'), 'back').step).toBe('itOutsourced')
    expect(after(at('measures', inHouse), 'back').step).toBe('securityExpertise')
    expect(after(at('employees'), 'back').step).toBe('employees')
    expect(after(at('loading'), 'back').step).toBe('loading')
  })

  test.each<[string, unknown]>([
    ['employees', '0'],
    ['computers', ''],
    ['revenue', '1.2M'],
    ['salary', '10,000,001'],
    ['itOutsourced', null],
    ['securityExpertise', null],
    ['email', ''],
    ['email', 'jane@example'],
    ['name', '  '],
    ['phone', '555-0142'],
  ])('stays at %s when that is %j', (step, value) => {
    expect(walk({ ...inHouse, [step]: value }).at(-1)).toMatchObject({ step, isOpen: true })
  })

  test('forgets the expertise of IT staff once IT is outsourced', () => {
    expect(answersIn({ ...typed, securityExpertise: true })).toEqual(smallFirm)
  })

  test('closes and reopens where it was', () => {
    expect(after(at('salary'), 'close', 'continue', 'open')).toEqual(at('salary'))
  })

  test('submits once, on leaving the phone step, and shows results however it is left then', () => {
    expect(at('phone').submission).toBeUndefined()
    const loading = at('loading')
    expect(loading.submission).toEqual({ entries: typed, outcome: 'sending' })
    for (const way of ['continue', 'close'] as const) {
      expect(after(loading, way)).toMatchObject({ settled: typed, isOpen: false, isFresh: true })
      expect(after(loading, way).submission).toBe(loading.submission)
    }
  })
})

describe('after the results', () => {
  const changing = after(finished, { type: 'change', step: 'salary' }, enter({ salary: '1' }))

  test('a change asks one question and sends nothing', () => {
    const changed = after(changing, 'continue')
    expect(changed).toMatchObject({ isOpen: false, isFresh: false, settled: { salary: '1' } })
    expect(changed.submission).toBe(finished.submission)
    expect(after(changed, 'send').submission?.entries.salary).toBe('1')
  })

  test('closing drops a change', () => {
    expect(after(changing, 'close')).toMatchObject({ entries: typed, settled: typed })
  })

  test('taking IT in house also asks about expertise', () => {
    const asked = after(
      finished,
      { type: 'change', step: 'itOutsourced' },
      enter({ itOutsourced: false }),
      'continue',
    )
    expect(asked).toMatchObject({ step: 'securityExpertise', isOpen: true, settled: typed })
    expect(after(asked, enter(inHouse), 'continue').settled).toMatchObject(inHouse)
  })

  test('another address is sent to, and a late answer about the first is ignored', () => {
    const email = 'other@example.com'
    const resent = after(finished, { type: 'change', step: 'email' }, enter({ email }), 'continue')
    const late: Action = { type: 'answered', submission: finished.submission!, outcome: 'failed' }
    expect(after(resent, late).submission).toEqual({
      entries: { ...typed, email },
      outcome: 'sending',
    })
    expect(after(finished, late).submission?.outcome).toBe('failed')
  })
})

describe('the browser’s history', () => {
  const travel = (depth: number): Action => ({ type: 'travel', depth })

  test.each([{}, inHouse])('has an entry for each question, both ways, with %j', (entries) => {
    const questions = walk(entries).slice(0, -2)
    expect(questions.map(depthOf)).toEqual(questions.map((_, at) => at + 1))
    for (const from of questions)
      for (const to of questions) expect(after(from, travel(depthOf(to)))).toEqual(to)
    expect(after(questions[0]!, travel(0)).isOpen).toBe(false)
  })

  test('leads forward past no unanswered question, and sends nothing', () => {
    expect(after(at('employees'), enter({ email: 'jane@' }), travel(10)).step).toBe('email')
    expect(after(at('employees'), travel(20))).toEqual(at('phone'))
    expect(after(finished, travel(3))).toBe(finished)
  })

  test('leads back from the loading screen, or from a change, to the results', () => {
    expect(after(at('loading'), travel(depthOf(at('phone'))))).toEqual(finished)
    const changing = after(finished, { type: 'change', step: 'salary' }, enter({ salary: '1' }))
    expect(after(changing, travel(0))).toMatchObject({ isOpen: false, entries: typed })
  })
})

describe('a request that the server already has', () => {
  const answer = (visit: Visit, reply: Reply) =>
    after(visit, { type: 'answered', submission: visit.submission!, ...reply })
  const known: Reply = { outcome: 'queued', statusUrl: '/status', isRepeat: true }

  test('is a repeat, also after starting over, and stays one while its mail is followed', () => {
    expect(after(finished, 'restart')).toEqual(newVisit(finished.key))
    const { submission } = answer(answer(finished, known), { outcome: 'sent', isRepeat: false })
    expect(submission).toMatchObject({ ...known, outcome: 'sent' })
  })

  test('is asked about at once after a reload, if the last try failed', () => {
    const failed = answer(finished, { outcome: 'failed' })
    const reloaded = readSavedVisit(JSON.stringify(failed))!
    expect(reloaded.submission?.outcome).toBe('sending')
    expect(answer(reloaded, known).submission?.isRepeat).toBe(false)
  })

  test('is no repeat if only its response was lost', () => {
    const failed = answer(finished, { outcome: 'failed' })
    for (const retried of [failed, after(failed, 'send')])
      expect(answer(retried, known).submission?.isRepeat).toBe(false)
  })
})

describe('a saved visit', () => {
  const anyAction = fc.oneof(
    { weight: 8, arbitrary: fc.constant('continue') },
    fc.constantFrom('open', 'close', 'back', 'seen', 'send'),
    fc.nat(13).map((depth) => ({ type: 'travel', depth })),
    fc.constantFrom(...STEPS.slice(0, 7), 'email').map((step) => ({ type: 'change', step })),
  )

  test('is read back the same after any actions', () => {
    fc.assert(
      fc.property(
        fc.boolean(),
        fc.array(anyAction, { maxLength: 60, size: 'max' }),
        (own, actions) => {
          const visit = after(at('employees', own ? inHouse : {}), ...(actions as Action[]))
          const expected = structuredClone({ ...visit, isFresh: false })
          if (expected.submission?.outcome === 'sending') expected.submission.isRepeat = false
          expect(readSavedVisit(JSON.stringify(visit))).toEqual(expected)
        },
      ),
      seeded,
    )
  })

  test.each([
    null,
    {},
    { ...finished, step: 'gone' },
    { ...finished, entries: { ...typed, email: 1 } },
    { ...finished, settled: { ...typed, employees: '0' } },
    { ...finished, settled: { ...typed, measures: ['siem'] } },
    { ...finished, submission: { outcome: 'sending' } },
    { ...newVisit('key'), step: 'phone' },
  ])('that is damaged is not used (%#)', (saved) => {
    expect(readSavedVisit(JSON.stringify(saved))).toBeUndefined()
  })
})
