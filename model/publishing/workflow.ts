// The records that take a draft to the live site: reviews, schedules and share links.
// They are documents beside the content. The store lets a contributor write only ids that start with
// "drafts.", so a review's id does and the others' do not. Always select them by id and type.
import type { Delivery } from '../delivery'

interface Subject {
  _id: string
  _rev: string
  /** The published id of the document that the record is about. */
  documentId: string
  documentType: string
  title: string
  /** The revision of the live version when the record was made, or null if there was none. */
  liveRevision: string | null
  /** The latest mail about the record. */
  mail?: Delivery
}

export interface Person {
  id: string
  name: string
}

export interface Review extends Subject {
  _type: 'workflow.review'
  _updatedAt: string
  state: 'waiting' | 'returned' | 'scheduled' | 'published' | 'discarded'
  writer: Person
  note?: string
  /** Who sent it back, and why. */
  editor?: Person
  reply?: string
  /** The notes from before `note` and `reply`, oldest first. */
  earlier?: Note[]
  discardedBy?: Person
}

export interface Note {
  _key: string
  name: string
  text: string
}

export interface Schedule extends Subject {
  _type: 'workflow.schedule'
  action: 'publish' | 'unpublish'
  at: string
  maker: Person
  /** The approved version. As JSON text, so that its references keep nothing from being deleted. */
  approved?: string
  /** An editor has agreed that publishing the draft cancels this, so that is no failure. */
  endsOnPublish?: boolean
  /** Why it will not happen. */
  failure?: string
}

export interface Share extends Subject {
  _type: 'workflow.share'
  secret: string
  maker: Person
  expiresAt: string
  /** On hosted Sanity, the ids of the members who could have read the secret. The server adds it. */
  readers?: string[]
}

export type WorkflowRecord = Review | Schedule | Share

export const workflowTypes = ['workflow.review', 'workflow.schedule', 'workflow.share']

export const reviewId = (documentId: string): string => `drafts.review.${documentId}`
export const scheduleId = (action: Schedule['action'], documentId: string): string =>
  `schedule.${action}.${documentId}`
export const shareId = (unique: string): string => `share.${unique}`

export const isWorkflowId = (id: string): boolean => /^(drafts\.review|schedule|share)\./.test(id)

const ID_PREFIXES = {
  'workflow.review': 'drafts.review.',
  'workflow.schedule': 'schedule.',
  'workflow.share': 'share.',
}

export function isWorkflowRecord(document: unknown): document is WorkflowRecord {
  const { _id, _type } = Object(document)
  return Object.entries(ID_PREFIXES).some(
    ([type, prefix]) => _type === type && _id.startsWith(prefix),
  )
}

/** It waits for an editor, or for the writer's next try. */
export const isUndecided = ({ state }: Review): boolean =>
  state === 'waiting' || state === 'returned'

/** The whole exchange between the writer and the editors, oldest first. */
export function notesOf({ earlier, writer, note, editor, reply }: Review): Note[] {
  // A contributor's script can store anything in a review.
  return [earlier, { name: writer?.name, text: note }, { name: editor?.name, text: reply }]
    .flat()
    .filter((each) => each?.text)
    .map((each, index) => ({
      _key: String(index),
      name: String(each!.name),
      text: String(each!.text),
    }))
}

export const SHARES = '_type == "workflow.share" && _id in path("share.**")'

/** Run this with the raw perspective. */
export const workflowQuery = `*[_type in ${JSON.stringify(workflowTypes)} && (
  _type == "workflow.review" && _id in path("drafts.review.**") ||
  _type == "workflow.schedule" && _id in path("schedule.**") ||
  ${SHARES}
)] | order(_updatedAt asc)`

/** A version's content, without system fields and those that publishing maintains. */
export function contentOf(document: object): Record<string, unknown> {
  const { _id, _rev, _createdAt, _updatedAt, _system, formerPaths, ...content } = Object(document)
  return content
}
