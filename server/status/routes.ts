import { describeError } from '@/platform/errors'
import { LakeError, type Lake, type Routes } from '@/lake'
import type { Monitor } from './monitor'

/** For the Studio's Status tool. These routes are not part of Sanity's API. */
export function addStatusRoutes(routes: Routes, lake: Lake, monitor: Monitor): void {
  routes.use('/status/*', (c, next) => {
    c.var.caller.requireAdministrator('see the site’s status')
    return next()
  })

  routes.get('/status', (c) => c.json(monitor.status()))

  routes.get('/status/findings', async (c) => c.json(await monitor.findings().catch(refuse)))

  routes.post('/status/backup', async (c) => {
    if (monitor.status().backups.destinations.length === 0) {
      throw new LakeError(409, 'BACKUP_DIR is off, and BACKUP_S3_URL is not set.')
    }
    await lake.activity.note(c.var.caller.source(), 'backup.started', 'Asked for a backup')
    monitor.backUpNow(c.req.query('force') === 'true')
    return c.json(monitor.status(), 202)
  })

  routes.post('/status/test-mail', async (c) => {
    if (!monitor.mail) throw new LakeError(409, 'SMTP_URL is not set.')
    return c.json({ refused: await monitor.mail.sendTest().catch(refuse) })
  })
}

/** Not a 5xx, which the Studio would take for an outage and send again. */
function refuse(error: unknown): never {
  throw new LakeError(424, describeError(error))
}
