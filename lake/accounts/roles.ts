import { isDraftId, type JsonObject } from '../document'
import { LakeError } from '../errors'

export const roles = ['administrator', 'editor', 'contributor', 'viewer', 'sales'] as const
export type Role = (typeof roles)[number]

export interface Identity {
  /** `host` is the application that the lake runs in. */
  kind: 'user' | 'token' | 'host'
  id: string
  name: string
  role: Role
  email?: string
}

export const HOST_IDENTITY: Identity = {
  kind: 'host',
  id: 'host',
  name: 'The site',
  role: 'administrator',
}

export interface Dataset {
  name: string
  /** One word for the activity log. By default, "content". */
  holds?: string
  administratorsOnly?: boolean
  /** Opens it to the sales role too, which may change these fields of its documents and no more. */
  salesFields?: string[]
  /** The new documents that the sales role may make there. */
  salesMayCreate?: (document: JsonObject) => boolean
  /** An upload is purged with the last reference to it, and each download of one is logged. */
  ownsUploads?: boolean
  /** The history of the documents whose ids start with this is merged into one change. */
  withoutHistory?: string
  /** Documents of these types hold a secret that all staff can read. Removing a person deletes them. */
  secretTypes?: string[]
}

export function parseRole(text: string): Role {
  const role = roles.find((known) => known === text.trim().toLowerCase())
  if (!role) throw new LakeError(400, `"${text}" is not a role. Use one of: ${roles.join(', ')}.`)
  return role
}

export function canOpen(identity: Identity, dataset: Dataset): boolean {
  const isAdministrator = identity.role === 'administrator'
  return isAdministrator || !dataset.administratorsOnly || Boolean(fieldsFor(identity, dataset))
}

/** The only fields that someone may change, if their role is limited to some in this dataset. */
export function fieldsFor({ role }: Identity, dataset?: Dataset): string[] | undefined {
  return role === 'sales' ? dataset?.salesFields : undefined
}

export function canPublish({ role }: Identity): boolean {
  return role === 'administrator' || role === 'editor'
}

export function canWriteDrafts(identity: Identity): boolean {
  return canPublish(identity) || identity.role === 'contributor'
}

export function canWrite(identity: Identity, id: string): boolean {
  return isDraftId(id) ? canWriteDrafts(identity) : canPublish(identity)
}

export interface Grant {
  filter: string
  permissions: string[]
}

/** The permissions above as Sanity's grants, by which the Studio enables its actions. */
export function grantsOf(identity: Identity, dataset: Dataset): Grant[] {
  if (!canOpen(identity, dataset)) return []
  const everything = '_id in path("**")'
  const grants = [{ filter: everything, permissions: ['read', 'history'] }]
  if (canPublish(identity)) {
    grants.push({ filter: everything, permissions: ['create', 'update', 'editHistory'] })
  } else if (canWriteDrafts(identity)) {
    grants.push({ filter: '_id in path("drafts.**")', permissions: ['create', 'update'] })
  } else if (fieldsFor(identity, dataset)) {
    grants.push({ filter: everything, permissions: ['update'] })
  }
  return grants
}
