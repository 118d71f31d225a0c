// Decides who may see drafts. Nothing here is cached, so revoking access ends a preview at once.
import {
  schemaIdSingleton,
  schemaTypeSingleton,
  SECRET_TTL,
  schemaType,
} from '@/studio/compat/preview-secret'
import { settings } from '@/config/runtime'
import { sanityProject } from '@/config/sanity'
import { SHARES } from '@/model/workflow'
import { contentClient } from '../client'

/** Next's draft cookie is the same for everyone and cannot be revoked, so it grants nothing. */
export const NEXT_DRAFT_COOKIE = '__prerender_bypass'

/** Holds the credential that opened the preview: a secret, or a pass or one draft's secret after its prefix. */
export const GRANT_COOKIE = 'preview_grant'
export const PASS_PREFIX = 'pass.'
export const SHARE_PREFIX = 'share.'

/** A share link for one draft names that draft's published id. */
export type Access = 'all' | { documentId: string }

export async function accessOf(grant: string | undefined): Promise<Access | undefined> {
  if (grant?.startsWith(SHARE_PREFIX)) return sharedDraft(grant.slice(SHARE_PREFIX.length))
  const isValid = grant?.startsWith(PASS_PREFIX)
    ? await isValidPass(grant.slice(PASS_PREFIX.length))
    : await isValidSecret(grant)
  return isValid ? 'all' : undefined
}

// The server also deletes a link whose draft has gone, but access must not wait for that.
const shareQuery = `*[${SHARES} && secret == $secret && dateTime(expiresAt) > dateTime(now())][0] {
  documentId, "makerId": maker.id,
  "isOpen": count(*[_id == "drafts." + ^.documentId]) > 0 && *[_id == ^.documentId][0]._rev == liveRevision
}`

export async function sharedDraft(secret: string): Promise<{ documentId: string } | undefined> {
  if (!/^\w{20,200}$/.test(secret)) return undefined
  const share = await contentClient().fetch<{
    documentId: string
    makerId: string
    isOpen: boolean
  } | null>(shareQuery, { secret }, { perspective: 'raw' })
  return share?.isOpen && (await isMember(share.makerId))
    ? { documentId: share.documentId }
    : undefined
}

const secretQuery = `*[secret == $secret && (
  (_id == "${schemaIdSingleton}" && _type == "${schemaTypeSingleton}") ||
  (_type == "${schemaType}" && dateTime(_updatedAt) > dateTime(now()) - ${SECRET_TTL})
)][0] { userId }`

/**
 * A share link's secret, or one that the Studio made for a member of staff within the hour. Either
 * ends when the person who made it is removed.
 */
export async function isValidSecret(secret: string | null | undefined): Promise<boolean> {
  if (!secret || secret.length > 200) return false
  const found = await contentClient().fetch<{ userId: string | null } | null>(
    secretQuery,
    { secret },
    { perspective: 'raw' },
  )
  return found !== null && (!found.userId || isMember(found.userId))
}

async function isMember(userId: string): Promise<boolean> {
  const { hosted } = settings()
  // On Sanity's own service, the site's token may lack permission to list the project's members.
  if (hosted && !hosted.apiHost) return true
  const { members } = await contentClient().projects.getById(sanityProject().projectId)
  return members.some(({ id }) => id === userId)
}

/** A pass is a token from the embedded store that is valid while its owner stays signed in. */
export async function isValidPass(pass: string | undefined): Promise<boolean> {
  if (!pass || !/^\w{1,200}$/.test(pass) || settings().hosted) return false
  return (await contentClient().request<{ isValid: boolean }>({ uri: `/auth/pass/${pass}` }))
    .isValid
}
