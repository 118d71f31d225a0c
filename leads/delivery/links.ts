import { STUDIO_PATH } from '@/model/sanity'
import { INBOX_TOOL, type Lead } from '@/model/leads/lead'

/** Absolute links to a lead in the inbox and to its report, for mail and the webhook. */
export function linksTo(lead: Lead, siteUrl: string): { inboxUrl: string; reportUrl?: string } {
  return {
    inboxUrl: `${siteUrl}${STUDIO_PATH}/${INBOX_TOOL}/${lead._id}`,
    reportUrl: lead.reportUrl && siteUrl + lead.reportUrl,
  }
}

/** Lets a receiver drop a second copy. A questionnaire that is reopened and sent again is news. */
export function deliveryId({ _id, finishedAt, correctedAt }: Lead): string {
  const time = finishedAt ?? correctedAt
  return time ? `${_id}.${Date.parse(time)}` : _id
}
