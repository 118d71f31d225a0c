// What the embedded store's activity log says about this site's documents.
import { isDeepStrictEqual } from 'node:util'
import { isAsset, isPublishedId, type Change, type Happening, type JsonObject } from '@/lake'
import { counted } from '@/model/counted'
import { EXPIRY_ID } from '@/model/leads/lead'
import { contentOf } from '@/model/publishing/workflow'
import type { ResponseLink } from '@/model/questionnaires/response'

/** More changes of one kind in a transaction, as in an import, make a single entry. */
const MAX_LISTED = 10

const verbs = {
  'content.published': 'Published',
  'content.taken-down': 'Took down',
  'content.scheduled': 'Scheduled',
  'content.unscheduled': 'Cleared the schedule for',
  'files.deleted': 'Deleted',
  'files.renamed': 'Renamed',
  'files.made-public': 'Made a public link to',
  'files.made-private': 'Ended the public link to',
  'share.made': 'Made a share link for',
  'share.ended': 'Ended a share link for',
}

type Step = [event: keyof typeof verbs, subject: string]

export function describeLeadChanges(changes: Change[]): Happening[] {
  const erased = changes.filter(({ previous, result }) => previous?._type === 'lead' && !result)
  const summary = `Erased ${counted(erased.length, 'lead')}`
  return [
    ...(erased.length > 0 ? [{ event: 'leads.erased', summary }] : []),
    ...changes.flatMap(describeLinks),
    ...changes.filter(({ documentId }) => documentId === EXPIRY_ID).map(describeExpiry),
  ]
}

function describeLinks({ previous, result }: Change): Happening[] {
  if (!result || (result.isUninvited && !previous)) return []
  const [before = [], after = []] = [previous?.links, result.links].map((links) =>
    Array.isArray(links) ? (links as unknown as ResponseLink[]) : [],
  )
  const added = after.filter((link) => !before.some((each) => each?.hash === link?.hash))
  const isRevoked = after.length === 0 && before.some((link) => !link?.isDownload)
  return [
    ...added.map((link) =>
      link?.isDownload
        ? { event: 'leads.exported', summary: 'Downloaded a questionnaire’s answers as a PDF' }
        : { event: 'leads.link-made', summary: 'Made a personal link to a questionnaire' },
    ),
    ...(isRevoked
      ? [{ event: 'leads.links-revoked', summary: 'Revoked the links to a questionnaire' }]
      : []),
  ]
}

function describeExpiry({ result }: Change): Happening {
  const when = result?.months ? `after ${counted(Number(result.months), 'month')}` : 'never'
  return { event: 'leads.expiry', summary: `Set leads to expire ${when}` }
}

export function describeContentChanges(changes: Change[]): Happening[] {
  const steps = changes.map(stepOf).filter((step) => step !== undefined)
  return Object.entries(verbs).flatMap(([event, verb]) => {
    const subjects = steps.filter(([each]) => each === event).map(([, subject]) => subject)
    const listed = subjects.length > MAX_LISTED ? [counted(subjects.length, 'document')] : subjects
    return listed.map((subject) => ({ event, summary: `${verb} ${subject}` }))
  })
}

function stepOf({ documentId, previous, result }: Change): Step | undefined {
  const document = result ?? previous
  if (!document) return undefined
  const { _type: type } = document
  if (type === 'workflow.share') {
    if ((previous?.secret ?? null) === (result?.secret ?? null)) return undefined
    return [result?.secret ? 'share.made' : 'share.ended', titleOf(previous ?? document)]
  }
  if (type === 'workflow.schedule') {
    if (!result) return ['content.unscheduled', titleOf(document)]
    if (previous?.at === result.at && previous?.approved === result.approved) return undefined
    const action = result.action === 'unpublish' ? 'taken down' : 'published'
    return ['content.scheduled', `${titleOf(document)} to be ${action} on ${inWords(result.at)}`]
  }
  if (isAsset(document)) {
    if (!result) return ['files.deleted', describeUpload(document)]
    if (previous && previous.originalFilename !== result.originalFilename) {
      return ['files.renamed', `${describeUpload(previous)} to “${result.originalFilename}”`]
    }
    if ((previous?.isPublic === true) === (result.isPublic === true)) return undefined
    return [result.isPublic ? 'files.made-public' : 'files.made-private', describeUpload(result)]
  }
  // Other records that are not content have a dot in their type.
  if (!isPublishedId(documentId) || type.includes('.')) return undefined
  if (previous && result && isDeepStrictEqual(contentOf(previous), contentOf(result)))
    return undefined
  const subject = `the ${kindOf(type)} ${type === documentId ? '' : titleOf(document)}`
  return [result ? 'content.published' : 'content.taken-down', subject.trim()]
}

export const describeUpload = ({ _id, _type, originalFilename }: JsonObject): string =>
  `the ${_type === 'sanity.imageAsset' ? 'picture' : 'file'} “${originalFilename ?? _id}”`

function kindOf(type: string): string {
  return type === 'externalForm' ? 'questionnaire' : type.replace(/[A-Z]/g, ' $&').toLowerCase()
}

function inWords(time: unknown): string {
  const style = { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' } as const
  return `${new Date(String(time)).toLocaleString('en-GB', style)} UTC`
}

function titleOf({ title, name, from, _id }: JsonObject): string {
  return `“${[title, name, from, _id].find((each) => each && typeof each === 'string')}”`
}
