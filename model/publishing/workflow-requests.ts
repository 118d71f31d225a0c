// What each of the Studio's dialogs does to a document. A dialog shows the proposal while it asks,
// and stores that same proposal once it is answered.
import {
  amended,
  approvedVersion,
  reviewOf,
  scheduleOf,
  stepsOf,
  takenDown,
  withoutRecord,
  withoutSchedules,
  withRecord,
  type Publication,
  type Version,
} from './publication'
import { datedFrom, type Step } from './visibility'
import {
  isUndecided,
  notesOf,
  reviewId,
  scheduleId,
  type Person,
  type Review,
  type Schedule,
} from './workflow'

export type Request =
  /** Sanity's own action then publishes the draft. */
  | { kind: 'publish' }
  /** Sanity's own action then unpublishes or deletes the document. */
  | { kind: 'remove' }
  | { kind: 'schedule-change'; at: string; version: Version; title: string }
  | { kind: 'schedule-take-down'; at: string; title: string }
  | { kind: 'move'; step: Step['kind']; at: string }
  | { kind: 'cancel'; step: Step['kind'] }
  | { kind: 'discard' }
  | { kind: 'ask-for-review'; note: string; title: string }
  | { kind: 'send-back'; note: string }

export interface Context {
  me: Person
  mayPublish: boolean
  now: number
  /** The id of the transaction that will store the proposal. */
  revision: string
  formatTime: (time: number) => string
}

export interface Proposal {
  /** What to store. */
  next: Publication
  /** What will then happen to the document. */
  steps: Step[]
  /** Why the request is refused. */
  problem?: string
}

const ALREADY_OVER = 'This has already happened, or someone has cancelled it.'

export function propose(publication: Publication, request: Request, context: Context): Proposal {
  const { now } = context
  const next = nextState(publication, request, context)
  if (typeof next === 'string') {
    return { next: publication, steps: stepsOf(publication, now), problem: next }
  }
  const steps = stepsOf(afterOwnAction(next, request), now)
  const setsTime = 'at' in request || request.kind === 'publish'
  return { next, steps, problem: setsTime ? conflictIn(steps, request, context) : undefined }
}

/** A time is refused unless everything that is scheduled can then happen as it is shown. */
function conflictIn(
  steps: Step[],
  request: Request,
  { now, formatTime }: Context,
): string | undefined {
  const timeOf = (kind: Step['kind']): number => steps.find((step) => step.kind === kind)?.at ?? 0
  const asked = 'at' in request ? Date.parse(request.at) : Infinity
  if (!(asked > now)) return 'That time has passed. Choose a later one.'
  const setsChange =
    request.kind === 'schedule-change' || (request.kind === 'move' && request.step === 'change')
  if (setsChange && timeOf('change') > asked) {
    return `This version is dated ${formatTime(timeOf('change'))}, and readers cannot see it before then. Choose that time or a later one, or change its Date and schedule it again.`
  }
  const lost = steps.find(({ isCutOff }) => isCutOff)
  if (!lost) return undefined
  const what = lost.kind === 'appear' ? 'it appears' : 'its scheduled version is published'
  return `It would be taken down on ${formatTime(timeOf('take-down'))}, before ${what} on ${formatTime(lost.at)}. Choose another time, or first move or cancel the other one under Scheduled.`
}

/** Returns a string if the request no longer makes sense. */
function nextState(
  publication: Publication,
  request: Request,
  context: Context,
): Publication | string {
  const { id, live, draft } = publication
  const { me, now } = context
  const review = reviewOf(publication)
  const change = scheduleOf(publication, 'publish')
  const about = (title: string): Pick<Review, Subject> => ({
    _rev: '',
    documentId: id,
    documentType: (draft ?? live)!._type,
    title,
    liveRevision: live?._rev ?? null,
  })
  const schedule = (action: Schedule['action'], at: string, title: string): Schedule => ({
    _id: scheduleId(action, id),
    _type: 'workflow.schedule',
    ...about(title),
    action,
    at,
    maker: me,
  })
  if ('step' in request && !stepsOf(publication, now).some(({ kind }) => kind === request.step)) {
    return ALREADY_OVER
  }

  switch (request.kind) {
    case 'publish':
      // The schedule is only marked, so that it stays if publishing then fails.
      return change ? withRecord(publication, { ...change, endsOnPublish: true }) : publication
    case 'remove':
      return withoutSchedules(publication)
    case 'schedule-change': {
      if (!draft) return 'The draft has been published or discarded.'
      const { at, title, version } = request
      const approved = JSON.stringify(version)
      const next = withRecord(publication, { ...schedule('publish', at, title), approved })
      return review && isUndecided(review)
        ? withRecord(next, {
            ...review,
            ...about(title),
            state: 'scheduled',
            mail: { state: 'pending' },
          })
        : next
    }
    case 'schedule-take-down':
      if (!live) return 'It is no longer published.'
      return withRecord(publication, schedule('unpublish', request.at, request.title))
    case 'move':
      if (request.step === 'appear') return redated(publication, request.at, context)
      return withRecord(publication, {
        ...scheduleOf(publication, actionOf(request.step))!,
        at: request.at,
      })
    case 'cancel':
      if (request.step === 'appear') return takenDown(withoutSchedules(publication))
      return withoutRecord(publication, scheduleId(actionOf(request.step), id))
    case 'discard':
      return draft ? discarded(publication, context) : 'The draft has been published or discarded.'
    case 'ask-for-review':
      if (!draft) return 'The draft has been published or discarded.'
      return withRecord(publication, {
        _id: reviewId(id),
        _type: 'workflow.review',
        _updatedAt: '',
        ...about(request.title),
        state: 'waiting',
        writer: me,
        note: request.note,
        earlier:
          review && !['published', 'discarded'].includes(review.state) ? notesOf(review) : [],
        mail: { state: 'pending' },
      })
    case 'send-back':
      if (!review || !isUndecided(review)) return 'It no longer waits for review.'
      return withRecord(publication, {
        ...review,
        state: 'returned',
        earlier: notesOf(review),
        note: undefined,
        editor: me,
        reply: request.note,
        mail: { state: 'pending' },
      })
  }
}

type Subject = '_rev' | 'documentId' | 'documentType' | 'title' | 'liveRevision'

const actionOf = (step: Step['kind']): Schedule['action'] =>
  step === 'take-down' ? 'unpublish' : 'publish'

/** The document once Sanity's own action has followed the request, if one does. */
function afterOwnAction(publication: Publication, { kind }: Request): Publication {
  const { id, live, draft } = publication
  if (kind === 'remove') return takenDown(publication)
  if (kind !== 'publish') return publication
  return { ...withoutRecord(publication, scheduleId('publish', id)), live: draft ?? live }
}

/** Moves the time at which an article appears, in every version that could otherwise show it sooner. */
function redated(publication: Publication, date: string, { now, revision }: Context): Publication {
  const { live, draft } = publication
  const latest = Math.max(datedFrom(live!), Date.parse(date))
  // A version keeps its own date if that is after both the old and the new date of publishing.
  const moved = (version: Version): Version =>
    datedFrom(version) > latest ? version : { ...version, date }
  const next = { ...amended(publication, { date }, revision), draft: draft && moved(draft) }
  const step = stepsOf(publication, now).find(({ kind }) => kind === 'change')
  if (!step) return next
  const change = scheduleOf(next, 'publish')!
  // A correction that was scheduled to be in place when the article appears moves with it.
  const at = step.shows ? step.at : Math.min(step.at, Date.parse(date))
  const approved = JSON.stringify(moved(approvedVersion(change)!))
  return withRecord(next, { ...change, at: new Date(at).toISOString(), approved })
}

/** A scheduled version is kept apart from the draft, and only an editor can cancel it. */
function discarded(publication: Publication, { me, mayPublish }: Context): Publication | string {
  const { id, live } = publication
  if (!mayPublish && !live && scheduleOf(publication, 'publish')) {
    return 'An editor has scheduled this, and discarding its only draft would delete it. Ask them to cancel it first.'
  }
  const review = reviewOf(publication)
  const kept = mayPublish ? withoutRecord(publication, scheduleId('publish', id)) : publication
  const next = { ...kept, draft: null }
  const losesApproval =
    review?.state === 'scheduled' &&
    review.liveRevision === (live?._rev ?? null) &&
    !scheduleOf(next, 'publish')
  if (!review || !(isUndecided(review) || losesApproval)) return next
  return review.writer?.id === me.id
    ? withoutRecord(next, review._id)
    : withRecord(next, {
        ...review,
        state: 'discarded',
        discardedBy: me,
        mail: { state: 'pending' },
      })
}
