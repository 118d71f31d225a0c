import { parse as parseCookies } from 'hono/utils/cookie'
import { accessOf, GRANT_COOKIE } from '@/content/preview/grant'
import { DRAFT_PREFIX, type ApiOptions } from '@/lake'
import type { UploadUsage } from '@/content/uploads/usage'
import { missingUploadPage } from './missing-page'

/** An upload is private, except while something that the reader can see shows it. */
export function uploadRules(usage: UploadUsage): ApiOptions['uploads'] {
  return {
    missingPage: missingUploadPage,
    isPublic: ({ dataset, id, region }) => dataset === usage.dataset && usage.isShown(id, region),
    async isSharedWith({ headers }, { dataset, id, region }) {
      const grant = parseCookies(headers.cookie ?? '', GRANT_COOKIE)[GRANT_COOKIE]
      const access = dataset === usage.dataset && (await accessOf(grant))
      if (!access) return false
      return access === 'all' || usage.isShown(id, region, DRAFT_PREFIX + access.documentId)
    },
  }
}
