// Tells editors that a draft waits or a schedule has failed, and writers what became of their draft.
import type { SanityClient } from '@sanity/client'
import { STUDIO_PATH } from '@/model/sanity'
import type { Review, Schedule } from '@/model/publishing/workflow'
import type { Job } from '@/platform/job'
import { outbox } from './outbox'
import type { Mailer } from './send'

const filter = `(_type == "workflow.review" && _id in path("drafts.review.**") ||
  _type == "workflow.schedule" && _id in path("schedule.**"))`

/** `client` needs the raw perspective. */
export function workflowMail(
  client: SanityClient,
  mailer: Pick<Mailer, 'tellStaff'>,
  siteUrl: string,
): Job {
  async function send(record: Review | Schedule): Promise<void> {
    const to = await recipientsOf(client, record)
    if (to.length === 0) return
    const { subject, text, path } = wordsOf(record)
    const mail = { to, subject, text: `${text}\n\n${siteUrl}${path}\n` }
    await mailer.tellStaff(`${record._id}.${record._rev}`, mail)
  }
  return outbox(client, { filter, path: 'mail', send })
}

/** Email addresses come from the accounts and never from the record, which a contributor can write. */
async function recipientsOf(client: SanityClient, record: Review | Schedule): Promise<string[]> {
  const { members } = await client.projects.getById(client.config().projectId!)
  const isReview = record._type === 'workflow.review'
  const ids = members
    .filter(({ id, role, isRobot }) => {
      const isWriter = isReview && id === record.writer?.id
      if (isReview && record.state !== 'waiting') return isWriter
      return !isRobot && !isWriter && ['administrator', 'editor'].includes(role)
    })
    .map(({ id }) => id)
  const people = await Promise.all(ids.map((id) => client.users.getById(id)))
  return people.flatMap((person) => Object(person).email ?? [])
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
