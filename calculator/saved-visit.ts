import { MEASURES } from './measures'
import { answersIn, isChoiceStep, NO_ENTRIES, STEPS, type Entries, type Step } from './steps'
import { OUTCOMES, type Visit } from './visit'

/** Reads a saved visit. Undefined if the JSON is damaged or has another release's shape. */
export function readSavedVisit(json: string): Visit | undefined {
  try {
    const visit: Visit = JSON.parse(json)
    return isUsable(visit) ? resumed(visit) : undefined
  } catch {
    return undefined
  }
}

/**
 * After a reload, a request that was in flight or had failed is sent again. It is not shown as a
 * duplicate if the server already has it.
 */
function resumed({ submission, ...visit }: Visit): Visit {
  const isUnanswered = submission?.outcome === 'sending' || submission?.outcome === 'failed'
  return {
    ...visit,
    isFresh: false,
    submission: isUnanswered ? { ...submission, outcome: 'sending', isRepeat: false } : submission,
  }
}

function isUsable({ key, step, entries, settled, submission }: Visit): boolean {
  const isPastQuestions = !settled && STEPS.indexOf(step) > STEPS.indexOf('measures')
  return (
    typeof key === 'string' &&
    STEPS.includes(step) &&
    (isPastQuestions ? areComplete(entries) : areEntries(entries)) &&
    (!settled || areComplete(settled)) &&
    (!submission || (areComplete(submission.entries) && OUTCOMES.includes(submission.outcome)))
  )
}

function areComplete(entries: Entries): boolean {
  return areEntries(entries) && answersIn(entries) !== undefined
}

function areEntries(entries: Entries): boolean {
  return (Object.keys(NO_ENTRIES) as (Step & keyof Entries)[]).every((step) => {
    if (step === 'measures')
      return entries.measures.every((id) => MEASURES.some((measure) => measure.id === id))
    if (isChoiceStep(step)) return [true, false, null].includes(entries[step])
    return typeof entries[step] === 'string'
  })
}
