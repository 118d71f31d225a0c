// Stores changes to a response, and finishes it.
import { log } from '@/config/log'
import { cleanEmail, cleanLine, limits } from '@/model/leads/contact-form'
import type { ResponseLead } from '@/model/leads/lead'
import {
  answerLimits,
  CONTACT_KEYS,
  finalEntries,
  problemsIn,
  questionAt,
  shownFields,
  type Form,
} from '@/model/questionnaires/answers'
import {
  asStored,
  entriesOf,
  withChanges,
  type Answered,
  type Change,
} from '@/model/questionnaires/response'
import { english } from '@/wording/catalogs'
import { leadsClient } from '../client'
import { wakeOutbox } from '../delivery/wake'
import { Refusal } from '../intake/refusal'
import { searchAs } from '../intake/search-as'
import { deliveriesFor, orUnavailable } from '../intake/store'
import { formOf, openLink } from './access'

export interface Edit {
  changes: Change[]
  /** The field whose other answers are to be discarded. */
  discard?: string
  /** The key of a file to remove. */
  removeFile?: string
  /** Finishes the response, if its answers are valid. */
  finish?: boolean
}

const CONFLICT = 409
/** Finishing erases the response's history, which the embedded store may take half a minute for. */
const FINISH_MILLISECONDS = 40_000

export const linkEnded = (): Refusal => new Refusal(404, 'this link does not work')
export const alreadyFinished = (): Refusal => new Refusal(409, 'the questionnaire is finished')

/** Resolves with the response once the store has committed it. */
export async function saveAnswers(token: string, edit: Edit): Promise<ResponseLead> {
  for (;;) {
    const { lead } = (await openLink(token)) ?? {}
    if (!lead) throw linkEnded()
    if (lead.progress === 'finished') {
      if (edit.changes.length > 0 || edit.discard || edit.removeFile) throw alreadyFinished()
      return lead
    }
    const form = formOf(lead, english())
    const set = { ...edited(lead, form, edit), progress: 'started' as const }
    const next = { ...lead, ...set }
    const isValid = (): boolean =>
      problemsIn(shownFields(form.sections, entriesOf(next)).flat(), form).length === 0
    const stored = edit.finish && isValid() ? finished(next) : next
    const isStored = await orUnavailable(() =>
      (stored === next ? patch(lead, set) : replace(stored)).then(
        () => true,
        // Someone else saved first, so their changes are read and merged.
        (error) => (error.statusCode === CONFLICT ? false : Promise.reject(error)),
      ),
    )
    if (isStored) return stored
  }
}

export function edited(
  lead: ResponseLead,
  form: Form,
  { changes, discard, removeFile }: Edit,
): Answered & Pick<ResponseLead, 'name' | 'email'> {
  for (const { field, values } of changes) {
    const question = questionAt(form.sections, field)
    const isFile = question?.kind === 'file'
    if (!question || (isFile && values?.length))
      throw new Refusal(400, 'body.changes names no question')
  }
  const { entries, otherEntries, files } = withChanges(lead, changes)
  const answered = {
    entries,
    otherEntries: otherEntries.filter(({ field }) => field !== discard),
    files: files.filter(({ _key }) => _key !== removeFile),
  }
  if (JSON.stringify([entries, otherEntries]).length > answerLimits.characters)
    throw new Refusal(413, 'the answers are too long')
  // Copied at every save, so that erasing a person's data finds an unfinished response too.
  const typed = (key: string): string =>
    entriesOf(answered).get(key)?.[0]?.slice(0, limits.email) ?? ''
  const { name, email } = lead.isUninvited
    ? { name: cleanLine(typed(CONTACT_KEYS.name)), email: cleanEmail(typed(CONTACT_KEYS.email)) }
    : lead
  return { ...answered, name, email }
}

/** The response with only the answers to shown questions, and with its notifications queued. */
export function finished<Response extends Omit<ResponseLead, '_rev' | '_createdAt'>>(
  lead: Response,
): Response {
  const kept = finalEntries(lead.questionnaire.sections, entriesOf(lead))
  const files = lead.files?.filter(({ field }) => kept.has(field))
  const status = lead.status === 'spam' ? 'spam' : 'new'
  const { invitation } = lead.deliveries ?? {}
  return {
    ...lead,
    entries: asStored(kept).filter(({ field }) => !files?.some((file) => file.field === field)),
    otherEntries: lead.otherEntries?.filter(({ field }) => kept.has(field)),
    files,
    status,
    progress: 'finished',
    finishedAt: new Date().toISOString(),
    searchAs: searchAs(lead),
    mailedTo: undefined,
    deliveries: { invitation, ...deliveriesFor({ kind: 'questionnaire', status }) },
  }
}

function patch({ _id: id, _rev: ifRevisionID }: ResponseLead, set: object): Promise<unknown> {
  return leadsClient().mutate([{ patch: { id, ifRevisionID, set } }], { returnDocuments: false })
}

/** Purges the history, which holds every answer that was typed and then changed or hidden. */
async function replace(lead: ResponseLead): Promise<void> {
  const { _id: id, _rev: ifRevisionID } = lead
  await leadsClient().mutate(
    [
      { patch: { id, ifRevisionID, unset: [] } },
      { delete: { id, purge: true } },
      { create: { ...lead, _type: 'lead' } },
    ] as never,
    { returnDocuments: false, timeout: FINISH_MILLISECONDS },
  )
  log('lead.stored', { id, kind: lead.kind, status: lead.status })
  wakeOutbox()
}
