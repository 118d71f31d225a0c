// Tells editors that a draft waits or a schedule has failed, and writers what became of their draft.
import type { SanityClient } from '@sanity/client'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { retryDelay } from '@/content/cache/listen'
import { STUDIO_PATH } from '@/model/sanity'
import type { Review, Schedule, WorkflowRecord } from '@/model/publishing/workflow'

export type SendToStaff = (mail: {
  /** The same on every attempt. */
  id: string
  to: string[]
  subject: string
  /** `path` is a page of the Studio, to end the text with. */
  text: string
  path: string
}) => Promise<unknown>

/** Longer than a send can take, so that no other instance starts one meanwhile. */
const CLAIM_MILLISECONDS = 15 * 60_000
const LONGEST_DELAY_MILLISECONDS = 3_600_000
const MOST_ATTEMPTS = 36

export class StaffMail {
  private readonly sending = new Set<Promise<void>>()

  constructor(
    private readonly client: SanityClient,
    private readonly send: SendToStaff,
  ) {}

  /** Returns the time of the next retry. It does not wait, so a slow mail server delays no schedule. */
  sendDue(records: WorkflowRecord[]): number {
    let next = Infinity
    for (const record of records) {
      const { mail } = record
      if (record._type === 'workflow.share' || !mail || Number(mail.attempts) >= MOST_ATTEMPTS)
        continue
      const retryAt = Date.parse(mail.retryAt ?? '')
      if (retryAt > Date.now()) {
        next = Math.min(next, retryAt)
        continue
      }
      // If the record has changed, or another instance has claimed it, a later round sees to it.
      const attempt = this.attempt(record).catch(() => {})
      this.sending.add(attempt)
      void attempt.then(() => this.sending.delete(attempt))
    }
    return next
  }

  async finished(): Promise<void> {
    await Promise.all(this.sending)
  }

  private async attempt(record: Review | Schedule): Promise<void> {
    const attempts = (Number(record.mail?.attempts) || 0) + 1
    const after = (delay: number): object => ({
      attempts,
      retryAt: new Date(Date.now() + delay).toISOString(),
    })
    const { _id } = record
    const claim = this.client.patch(_id).ifRevisionId(record._rev)
    const { _rev } = await claim.set({ mail: after(CLAIM_MILLISECONDS) }).commit()
    const outcome = this.client.patch(_id).ifRevisionId(_rev)
    try {
      const to = await this.recipientsOf(record)
      if (to.length > 0) await this.send({ id: `${_id}.${record._rev}`, to, ...wordsOf(record) })
      outcome.unset(['mail'])
    } catch (error) {
      const problem = describeError(error)
      log('workflow.not-mailed', { id: _id, reason: problem })
      outcome.set({ mail: { ...after(retryDelay(attempts, LONGEST_DELAY_MILLISECONDS)), problem } })
    }
    await outcome.commit()
  }

  /** Addresses come from the accounts and never from the record, which a contributor can write. */
  private async recipientsOf(record: Review | Schedule): Promise<string[]> {
    const { members } = await this.client.projects.getById(this.client.config().projectId!)
    const isReview = record._type === 'workflow.review'
    const ids = members
      .filter(({ id, role, isRobot }) => {
        const isWriter = isReview && id === record.writer?.id
        if (isReview && record.state !== 'waiting') return isWriter
        return !isRobot && !isWriter && ['administrator', 'editor'].includes(role)
      })
      .map(({ id }) => id)
    const people = await Promise.all(ids.map((id) => this.client.users.getById(id)))
    return people.flatMap((person) => Object(person).email ?? [])
  }
}

function wordsOf(record: Review | Schedule): { subject: string; text: string; path: string } {
  const title = `“${record.title}”`
  const intent = `id=${encodeURIComponent(record.documentId)};type=${encodeURIComponent(record.documentType)}`
  const mail = (
    subject: string,
    ...paragraphs: (string | undefined)[]
  ): ReturnType<typeof wordsOf> => ({
    subject,
    text: paragraphs.filter(Boolean).join('\n\n'),
    path: `${STUDIO_PATH}/intent/edit/${intent}`,
  })
  if (record._type === 'workflow.schedule') {
    const what = record.action === 'publish' ? 'change to' : 'take-down of'
    return mail(
      `The scheduled ${what} ${title} has failed`,
      record.failure,
      'Open it to schedule it again, or dismiss the failure under Scheduled.',
    )
  }
  switch (record.state) {
    case 'waiting':
      return mail(
        `${title} is ready for review`,
        `${record.writer?.name} asks you to check ${title}.`,
        record.note,
      )
    case 'returned':
      return mail(
        `${title} was sent back`,
        `${record.editor?.name} asks for changes to ${title}.`,
        record.reply,
      )
    case 'scheduled':
      return mail(
        `${title} was approved`,
        `${title} is scheduled. Edits from now on need another review.`,
      )
    case 'discarded':
      return mail(
        `${title} was discarded`,
        `${record.discardedBy?.name ?? 'Someone'} has discarded the draft of ${title}. It was not published.`,
      )
    default:
      return mail(`${title} was published`, `An editor has published ${title}.`)
  }
}
