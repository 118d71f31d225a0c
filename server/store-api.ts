import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { logError } from '@/config/log'
import { packageRoot } from '@/config/package-root'
import type { Settings } from '@/config/settings'
import { createApi, randomId, type Api, type Lake } from '@/lake'
import { Mailer } from '@/leads/delivery/mailer'
import { STUDIO_PATH } from '@/model/sanity'
import { siteWords } from '@/operations/embedded'
import { paletteOf } from '@/platform/accent'
import { clientAddress } from './http/client-address'

/** The embedded store's API, with this site's look, proxies and mail. */
export function storeApi(lake: Lake, settings: Settings): Api {
  const mailer = settings.mail && new Mailer(settings.mail, settings.siteUrl)
  const api = createApi(lake, {
    title: 'Studio',
    // Not by a query, so that people can sign in while queries are stalled.
    palette: () => paletteOf(lake.document(settings.dataset, 'settings')?.accentColor),
    siteWords: () => siteWords(lake, settings),
    pageScript: readFileSync(join(packageRoot, 'dist/sign-in-script.mjs'), 'utf8'),
    studioPath: STUDIO_PATH,
    clientAddress: (request) => clientAddress(request, settings.trustProxy),
    sendMail: mailer && ((mail) => mailer.tellStaff(randomId(), mail)),
    onError: (error) => logError('store.failed', error),
  })
  return {
    ...api,
    close() {
      api.close()
      mailer?.close()
    },
  }
}
