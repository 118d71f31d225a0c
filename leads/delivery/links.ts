import { STUDIO_PATH } from '@/config/sanity'
import { INBOX_TOOL, type Lead } from '@/model/lead'

/** Where a lead can be read, from outside the site. */
export function linksTo(lead: Lead, siteUrl: string): { inboxUrl: string; reportUrl?: string } {
  return {
    inboxUrl: `${siteUrl}${STUDIO_PATH}/${INBOX_TOOL}/${lead._id}`,
    reportUrl: lead.reportUrl && siteUrl + lead.reportUrl,
  }
}
