// Decides who may see drafts. Nothing here is cached, so revoking access ends a preview at once.
import {
  schemaIdSingleton,
  schemaTypeSingleton,
  SECRET_TTL,
  schemaType,
} from '@/studio/compat/preview-secret'
import { settings } from '@/config/runtime'
import { sanityProject } from '@/config/sanity'
import { contentClient } from '../client'

/** Next's draft cookie is the same for everyone and cannot be revoked, so it grants nothing. */
export const NEXT_DRAFT_COOKIE = '__prerender_bypass'

/** Holds the credential that opened the preview: a secret, or `PASS_PREFIX` and a pass. */
export const GRANT_COOKIE = 'preview_grant'
export const PASS_PREFIX = 'pass.'

export async function grantsPreview(grant: string | undefined): Promise<boolean> {
  return grant?.startsWith(PASS_PREFIX)
    ? isValidPass(grant.slice(PASS_PREFIX.length))
    : isValidSecret(grant)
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
  if (!found) return false
  // On hosted Sanity, the site's token may lack permission to list the project's members.
  return !found.userId || Boolean(settings().hosted) || isMember(found.userId)
}

async function isMember(userId: string): Promise<boolean> {
  const { members } = await contentClient().projects.getById(sanityProject().projectId)
  return members.some(({ id }) => id === userId)
}

/** A pass is a token from the embedded store that is valid while its owner stays signed in. */
export async function isValidPass(pass: string | undefined): Promise<boolean> {
  if (!pass || !/^\w{1,200}$/.test(pass) || settings().hosted) return false
  return (await contentClient().request<{ isValid: boolean }>({ uri: `/auth/pass/${pass}` }))
    .isValid
}
