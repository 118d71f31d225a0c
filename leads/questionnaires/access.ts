// Decides whether a personal link opens a response.
import { LRUCache } from 'lru-cache'
import { membersOf } from '@/content/preview/readers'
import { isResponse, type Lead, type ResponseLead } from '@/model/leads/lead'
import { withContactQuestions, type Form } from '@/model/questionnaires/answers'
import { parseToken, type ResponseLink } from '@/model/questionnaires/response'
import { hashSecret } from '@/platform/random'
import type { Translate } from '@/wording/translate'
import { settings } from '@/config/runtime'
import { leadsClient } from '../client'
import { orUnavailable } from '../intake/store'

export interface Opened {
  lead: ResponseLead
  link: ResponseLink
}

/** A wrong, expired or revoked link gives undefined, and the three cannot be told apart. */
export async function openLink(
  token: string,
  { mayDownload = false } = {},
): Promise<Opened | undefined> {
  const { id, secret = '' } = parseToken(token) ?? {}
  const lead = id && (await orUnavailable(() => leadsClient().getDocument<Lead>(id)))
  if (!lead || !isResponse(lead)) return undefined
  const link = lead.links?.find(({ hash }) => hash === hashSecret(secret))
  if (!link) return undefined
  // A download link is used up at once, so it needs no expiry by the clock of a colleague's computer.
  const works = link.isDownload ? mayDownload : Date.parse(link.expiresAt) > Date.now()
  return works && (await isStillStaff(link.shownTo)) ? { lead, link } : undefined
}

/** Kept for a moment, because a client who is typing saves every second. */
const staff = new LRUCache<string, string[]>({
  max: 1,
  ttl: 2000,
  fetchMethod: async () => (await membersOf(leadsClient())).map(({ id }) => id),
})

async function isStillStaff(id: string | undefined): Promise<boolean> {
  if (!id) return true
  const isMember = async (forceRefresh: boolean): Promise<boolean> =>
    (await orUnavailable(() => staff.forceFetch('ids', { forceRefresh }))).includes(id)
  return (await isMember(false)) || isMember(true)
}

/** The questions of a response, as its client sees them. */
export function formOf(
  { questionnaire, isUninvited }: Pick<ResponseLead, 'questionnaire' | 'isUninvited'>,
  t: Translate,
): Form {
  const { sections, language } = questionnaire
  const labels = { name: t('field.name'), email: t('field.email') }
  return {
    sections: isUninvited ? withContactQuestions(sections, labels) : sections,
    language,
    takesFiles: !isUninvited && !settings().hosted,
  }
}
