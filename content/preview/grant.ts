// Decides who may see drafts. Nothing here is cached, so revoking access ends a preview at once.
import { SECRET_TTL, schemaType } from './protocol'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { settings } from '@/config/runtime'
import { SHARES } from '@/model/publishing/workflow'
import { contentClient } from '../client'
import { hasLostReader, membersOf, updateReaders, type SecretLink } from './readers'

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
  _id, _rev, documentId, readers, "makerId": maker.id,
  "isOpen": count(*[_id == "drafts." + ^.documentId]) > 0 && *[_id == ^.documentId][0]._rev == liveRevision
}`

export async function sharedDraft(secret: string): Promise<{ documentId: string } | undefined> {
  if (!/^\w{20,200}$/.test(secret)) return undefined
  const share = await contentClient().fetch<
    (SecretLink & { documentId: string; isOpen: boolean }) | null
  >(shareQuery, { secret }, { perspective: 'raw' })
  return share?.isOpen && share.makerId && (await isKnownOnlyToStaff(share))
    ? { documentId: share.documentId }
    : undefined
}

// The author of a document can set its timestamps. One in the future would make a secret valid for
// ever.
const secretQuery = `*[_type == "${schemaType}" && secret == $secret &&
  dateTime(_createdAt) > dateTime(now()) - ${SECRET_TTL} &&
  dateTime(_updatedAt) > dateTime(now()) - ${SECRET_TTL} &&
  dateTime(_updatedAt) < dateTime(now()) + 60
][0] { _id, _rev, readers, "makerId": userId }`

/** A secret that the Studio made for a member of staff within the hour. */
export async function isValidSecret(secret: string | null | undefined): Promise<boolean> {
  if (!secret || secret.length > 200) return false
  const found = await contentClient().fetch<SecretLink | null>(
    secretQuery,
    { secret },
    { perspective: 'raw' },
  )
  // Staff must be able to preview even if the site's token may not list the project's members.
  return found !== null && isKnownOnlyToStaff(found).catch(allowIfForbidden)
}

function allowIfForbidden(error: { statusCode?: number }): true {
  if (error.statusCode === 401 || error.statusCode === 403) return true
  throw error
}

async function isKnownOnlyToStaff(link: SecretLink): Promise<boolean> {
  const client = contentClient()
  const members = await membersOf(client)
  if (settings().hosted) {
    await updateReaders(client, link, members).catch((error) =>
      log('share-links.not-checked', { reason: describeError(error) }),
    )
  }
  return !hasLostReader(link, members)
}

/** A pass is a token from the embedded store that is valid while its owner stays signed in. */
export async function isValidPass(pass: string | undefined): Promise<boolean> {
  if (!pass || !/^\w{1,200}$/.test(pass) || settings().hosted) return false
  return (await contentClient().request<{ isValid: boolean }>({ uri: `/auth/pass/${pass}` }))
    .isValid
}
