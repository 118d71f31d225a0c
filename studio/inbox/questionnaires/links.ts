// What staff's actions do to a questionnaire's response. Only a link's hash leaves the browser.
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import type { Lead } from '@/model/leads/lead'
import { tokenFor, type ResponseLink } from '@/model/questionnaires/response'
import type { Changes } from '../changes'

const DAY_MILLISECONDS = 86_400_000

export const newLeadId = (): string => `lead.${bytesToHex(randomBytes(16))}`

export const inDays = (days: number): string =>
  new Date(Date.now() + days * DAY_MILLISECONDS).toISOString()

export function newLink(
  leadId: string,
  link: Omit<ResponseLink, 'hash'>,
): { token: string; link: ResponseLink } {
  const secret = bytesToHex(randomBytes(24))
  return {
    token: tokenFor(leadId, secret),
    link: { ...link, hash: bytesToHex(sha256(utf8ToBytes(secret))) },
  }
}

export const withLink = (
  { links = [] }: Pick<Lead, 'links'>,
  link: ResponseLink,
): Pick<Lead, 'links'> => ({ links: [...links, link] })

/** The server makes the link as it sends the mail. */
export const inviting = (
  { deliveries }: Pick<Lead, 'deliveries'>,
  until: string,
): Pick<Lead, 'deliveries' | 'inviteUntil'> => ({
  inviteUntil: until,
  deliveries: { ...deliveries, invitation: { state: 'pending' } },
})

/** An invitation that has not been sent yet is dropped too. */
export function revoking({ deliveries = {} }: Lead): Changes {
  const { invitation, ...others } = deliveries
  return {
    links: [],
    inviteUntil: '',
    deliveries: invitation?.state === 'sent' ? deliveries : others,
  }
}

export const workingLinks = ({ links = [] }: Lead): ResponseLink[] =>
  links.filter(({ expiresAt, isDownload }) => !isDownload && Date.parse(expiresAt) > Date.now())
