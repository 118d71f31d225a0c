// Everything that the server does on a timer.
import { setTimeout as sleep } from 'node:timers/promises'
import type { SanityClient } from '@sanity/client'
import { removeExpiredCopies } from '@/backup/safety-copies'
import { log } from '@/config/log'
import { createSanityClient } from '@/config/sanity'
import type { Settings } from '@/config/settings'
import { watchContent } from '@/content/cache/watch'
import type { Lake } from '@/lake'
import { leadsClient } from '@/leads/client'
import { leadDeliveries } from '@/leads/delivery/channels'
import { expireLeads } from '@/leads/expiry'
import { Mailer } from '@/mail/send'
import { workflowMail } from '@/mail/workflow-mail'
import { every, HOUR, SECOND, type Job } from '@/platform/job'
import type { Monitor } from '../status/monitor'
import { runWorkflow } from '../workflow/worker'
import { startJob, type RunningJob } from './scheduler'
import type { Counter } from '@/visits/counter'
import { storeCounts } from '@/visits/store-counts'

/** A store that does not answer must not keep the site from starting. */
const LONGEST_START_DELAY = 10 * SECOND

type Jobs = Record<string, Job | undefined>

/** The first run of these must end before a page is served: a take-down may be overdue. */
function publishingJobs({ dataset, hosted }: Settings): Jobs {
  return {
    'publish-on-schedule': runWorkflow(rawClient(dataset), { isHosted: Boolean(hosted) }),
    'expire-cached-pages': watchContent(),
  }
}

function mailAndLeadJobs(settings: Settings, counter: Counter): Jobs {
  const { mail, siteUrl, dataset } = settings
  const mailer = mail && new Mailer(mail, siteUrl)
  return {
    ...leadDeliveries(settings, mailer),
    'mail-staff': mailer && workflowMail(rawClient(dataset), mailer, siteUrl),
    'expire-leads': expireLeads(leadsClient()),
    'store-visit-counts': storeCounts(counter, leadsClient(), Boolean(settings.hosted)),
  }
}

function embeddedStoreJobs(lake: Lake, monitor: Monitor, settings: Settings): Jobs {
  return {
    'back-up': monitor.backUpDaily(),
    'mail-alerts': monitor.mailAlerts(),
    'check-disk': every(10 * SECOND, diskReporter(lake)),
    'compact-history': every(HOUR, async () => {
      const merged = await lake.compactHistory()
      if (merged > 0) log('history.compacted', { merged })
    }),
    'remove-old-activity': every(HOUR, () => lake.activity.removeOld()),
    'remove-leftover-uploads': every(HOUR, () => lake.removeLeftoverUploads()),
    'remove-expired-safety-copies': every(HOUR, () => removeExpiredCopies(settings)),
  }
}

/** Resolves once pages may be served, with a function that stops the jobs. */
export async function startJobs(
  settings: Settings,
  counter: Counter,
  embedded?: { lake: Lake; monitor: Monitor },
): Promise<() => Promise<unknown>> {
  const start = (jobs: Jobs): RunningJob[] =>
    Object.entries(jobs).flatMap(([name, job]) => (job ? startJob(name, job) : []))
  const running = start(publishingJobs(settings))
  await Promise.race([
    Promise.all(running.map(({ firstRun }) => firstRun)),
    sleep(LONGEST_START_DELAY, undefined, { ref: false }),
  ])
  running.push(...start(mailAndLeadJobs(settings, counter)))
  if (embedded) running.push(...start(embeddedStoreJobs(embedded.lake, embedded.monitor, settings)))
  return () => Promise.allSettled(running.map(({ stop }) => stop()))
}

const rawClient = (dataset: string): SanityClient =>
  createSanityClient(dataset).withConfig({ perspective: 'raw' })

/** Logs when the disk starts or stops blocking writes, or the erasing of deleted text. */
function diskReporter(lake: Lake): () => void {
  let reason: string | undefined
  let erasing = false
  return () => {
    const before = { reason, erasing }
    reason = lake.writeProblem()
    erasing = lake.hasUnfinishedPurge()
    if (reason !== before.reason) log(reason ? 'store.cannot-write' : 'store.can-write', { reason })
    if (erasing !== before.erasing) log(erasing ? 'erasing.unfinished' : 'erasing.finished')
  }
}
