// A reducer for the state of one visit, from the first question to the results.
import type { Pricing } from './codec'
import { isAnswered, NO_ENTRIES, stepBeside, type Entries, type Step } from './steps'

/** What has become of a stored request's mail. `delayed` has failed, and will be tried again. */
export const MAIL_STATES = ['queued', 'delayed', 'sent', 'refused', 'limited', 'off'] as const
export type MailState = (typeof MAIL_STATES)[number]

/** The first two outcomes mean that the request may not have been stored. */
export const OUTCOMES = ['sending', 'failed', ...MAIL_STATES] as const
export type Outcome = (typeof OUTCOMES)[number]

export interface Reply {
  outcome: Outcome
  /** Where to ask what has become of the mail. */
  statusUrl?: string
  /** The same request had been stored before, so nothing was sent for this one. */
  isRepeat?: boolean
  /** What the server computed the report with. */
  pricing?: Pricing
}

export interface Submission extends Reply {
  entries: Entries
}

export interface Visit {
  /**
   * The idempotency key. It is kept after starting over, so that a repeated request is mailed only
   * once.
   */
  key: string
  step: Step
  isOpen: boolean
  entries: Entries
  /**
   * The entries that the results on screen were computed from. While this is set, the dialog edits
   * a single answer.
   */
  settled?: Entries
  /** The results have yet to be shown for the first time. */
  isFresh?: boolean
  submission?: Submission
  /** As in the mailed report. It differs from the page's if the firm has published new rates since. */
  pricing?: Pricing
}

export type Action =
  | { type: 'open' | 'close' | 'back' | 'continue' | 'seen' | 'send' | 'restart' }
  | { type: 'enter'; entries: Partial<Entries> }
  | { type: 'change'; step: Step }
  | { type: 'travel'; depth: number }
  | ({ type: 'answered'; submission: Submission } & Reply)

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
      return {
        ...visit,
        submission: answered(action.submission, action, settled),
        pricing: action.pricing ?? visit.pricing,
      }
    case 'travel':
      return travel(visit, action.depth)
    case 'restart':
      return newVisit(visit.key)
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

/** How many entries of the browser's history the dialog takes: one for each step up to this one. */
export function depthOf({ isOpen, step, entries, settled }: Visit): number {
  if (!isOpen) return 0
  if (settled) return 1
  let depth = 0
  for (let at: Step | undefined = step; at; at = stepBeside(at, -1, entries)) depth++
  return depth
}

/**
 * Handles the browser's Back and Forward buttons, which never skip an unanswered question or send
 * anything.
 */
function travel(visit: Visit, depth: number): Visit {
  if (depth === 0 || visit.settled || visit.step === 'loading')
    return depth < depthOf(visit) ? reduceVisit(visit, { type: 'close' }) : visit
  let moved: Visit = { ...visit, isOpen: true, step: 'employees' }
  while (
    depthOf(moved) < depth &&
    nextStep(moved) !== 'loading' &&
    isAnswered(moved.step, moved.entries)
  )
    moved = advance(moved)
  return moved
}

function advance(visit: Visit): Visit {
  const { step, entries, settled } = visit
  const next = nextStep(visit)
  const moved = next
    ? { ...visit, step: next }
    : { ...visit, isOpen: false, settled: entries, isFresh: !settled }
  // A request that failed is sent again, and must have the answers that are now on screen.
  const isUnsent = !next && visit.submission?.outcome === 'failed'
  const isSent = settled ? step === 'email' || isUnsent : next === 'loading'
  return isSent ? submit(moved, entries) : moved
}

function submit(visit: Visit, entries: Entries): Visit {
  const isRetry = visit.submission?.outcome === 'failed'
  const isRepeat = isRetry ? false : undefined
  return { ...visit, submission: { entries, outcome: 'sending', isRepeat } }
}

/**
 * A retry after a lost response finds its own request already stored. That is not shown as a
 * duplicate.
 */
function answered(
  submission: Submission,
  { outcome, statusUrl, isRepeat }: Reply,
  onScreen?: Entries,
): Submission {
  return {
    entries: (outcome === 'failed' && onScreen) || submission.entries,
    outcome,
    statusUrl: submission.statusUrl ?? statusUrl,
    isRepeat: submission.isRepeat ?? Boolean(isRepeat),
  }
}
