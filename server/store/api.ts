import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { logError } from '@/config/log'
import { packageRoot } from '@/config/package-root'
import type { Settings } from '@/config/settings'
import { createApi, type Api, type Lake } from '@/lake'
import { randomId } from '@/platform/random'
import { Mailer } from '@/mail/send'
import { STUDIO_PATH } from '@/model/sanity'
import { siteWords } from './open-lake'
import { UploadUsage } from '@/content/uploads/usage'
import { paletteOf } from '@/platform/accent'
import { clientAddress } from '../http/client-address'
import { Monitor } from '../status/monitor'
import { addStatusRoutes } from '../status/routes'
import { StatusMail } from '@/mail/status-mail'
import { addUploadRoutes } from '../uploads/routes'
import { uploadRules } from '../uploads/rules'

/** The embedded store's API, with this site's look, proxies, mail and status. */
export function storeApi(lake: Lake, settings: Settings): Api & { monitor: Monitor } {
  const { mail, siteUrl } = settings
  const mailer = mail && new Mailer(mail, siteUrl)
  const monitor = new Monitor(lake, settings, mail && new StatusMail(lake, mail, siteUrl))
  const usage = new UploadUsage(lake, settings.dataset)
  const api = createApi(lake, {
    title: 'Studio',
    // Not by a query, so that people can sign in while queries are stalled.
    palette: () => paletteOf(lake.document(settings.dataset, 'settings')?.accentColor),
    siteWords: () => siteWords(lake, settings),
    pageScript: readFileSync(join(packageRoot, 'dist/sign-in-script.mjs'), 'utf8'),
    studioPath: STUDIO_PATH,
    clientAddress: (request) => clientAddress(request, settings.trustProxy),
    sendMail: mailer && ((message) => mailer.tellStaff(randomId(), message)),
    uploads: uploadRules(usage),
    addRoutes(routes) {
      addStatusRoutes(routes, lake, monitor)
      addUploadRoutes(routes, lake, usage, () => monitor.status().backups.keptUntil)
    },
    onError: (error) => logError('store.failed', error),
  })
  return { ...api, monitor }
}
