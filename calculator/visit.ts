// A reducer for the state of one visit, from the first question to the results.
import { isAnswered, NO_ENTRIES, stepBeside, type Entries, type Step } from './steps'

/** The last three are the `mail` values that POST /api/report answers with. */
export const OUTCOMES = ['sending', 'failed', 'queued', 'limited', 'off'] as const
export type Outcome = (typeof OUTCOMES)[number]

export interface Submission {
  entries: Entries
  outcome: Outcome
}

export interface Visit {
  /** The idempotency key of its submissions. */
  key: string
  step: Step
  isOpen: boolean
  entries: Entries
  /** The entries that the results on screen were computed from. Once set, a step edits one answer. */
  settled?: Entries
  /** The results have yet to be shown for the first time. */
  isFresh?: boolean
  submission?: Submission
}

export type Action =
  | { type: 'open' | 'close' | 'back' | 'continue' | 'seen' | 'send' }
  | { type: 'enter'; entries: Partial<Entries> }
  | { type: 'change'; step: Step }
  | { type: 'answered'; submission: Submission; outcome: Outcome }
  | { type: 'restart'; key: string }

export function newVisit(key: string): Visit {
  return { key, step: 'employees', isOpen: false, entries: NO_ENTRIES }
}

export function reduceVisit(visit: Visit, action: Action): Visit {
  const { step, entries, settled } = visit
  switch (action.type) {
    case 'open':
      return { ...visit, isOpen: true }
    case 'close':
      if (settled) return { ...visit, isOpen: false, entries: settled }
      return step === 'loading' ? advance(visit) : { ...visit, isOpen: false }
    case 'enter':
      return { ...visit, entries: { ...entries, ...action.entries } }
    case 'back':
      return { ...visit, step: previousStep(visit) ?? step }
    case 'continue':
      return visit.isOpen && isAnswered(step, entries) ? advance(visit) : visit
    case 'seen':
      return { ...visit, isFresh: false }
    case 'change':
      return settled ? { ...visit, step: action.step, isOpen: true } : visit
    case 'send':
      return settled ? submit(visit, settled) : visit
    case 'answered':
      // Ignore a late response to an earlier submission.
      if (action.submission !== visit.submission) return visit
      return { ...visit, submission: { ...action.submission, outcome: action.outcome } }
    case 'restart':
      return newVisit(action.key)
  }
}

export function previousStep({ step, entries, settled }: Visit): Step | undefined {
  return settled || step === 'loading' ? undefined : stepBeside(step, -1, entries)
}

/** Undefined if the results come next. */
export function nextStep({ step, entries, settled }: Visit): Step | undefined {
  const next = stepBeside(step, 1, entries)
  // After an edit the results return, unless IT is now in house and its staff must be asked about.
  return !settled || next === 'securityExpertise' ? next : undefined
}

function advance(visit: Visit): Visit {
  const { step, entries, settled } = visit
  const next = nextStep(visit)
  const moved = next
    ? { ...visit, step: next }
    : { ...visit, isOpen: false, settled: entries, isFresh: !settled }
  const isSent = settled ? step === 'email' : next === 'loading'
  return isSent ? submit(moved, entries) : moved
}

function submit(visit: Visit, entries: Entries): Visit {
  return { ...visit, submission: { entries, outcome: 'sending' } }
}
