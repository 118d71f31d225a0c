import { setTimeout as sleep } from 'node:timers/promises'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { createSanityClient } from '@/config/sanity'
import type { Settings } from '@/config/settings'
import { deleteLinkToEveryDraft } from '@/content/preview/readers'
import { Mailer } from '@/mail/send'
import { checkShareReaders } from './share-links'
import { WorkflowWorker } from './worker'

/** A store that does not answer must not keep the site from starting. */
const LONGEST_WAIT_MILLISECONDS = 10_000

/**
 * Starts carrying out schedules and mailing about reviews. Resolves once it has caught up, so that no
 * page is served after its take-down, with a function that stops it.
 */
export async function startWorkflow({
  dataset,
  mail,
  siteUrl,
  hosted,
}: Settings): Promise<() => Promise<void>> {
  const mailer = mail && new Mailer(mail, siteUrl)
  const client = createSanityClient(dataset).withConfig({ perspective: 'raw' })
  deleteLinkToEveryDraft(client).catch((error) =>
    log('share-links.not-checked', { reason: describeError(error) }),
  )
  const worker = new WorkflowWorker(
    client,
    mailer &&
      (({ id, path, text, ...rest }) =>
        mailer.tellStaff(id, { ...rest, text: `${text}\n\n${siteUrl}${path}\n` })),
    hosted && ((records) => checkShareReaders(client, records)),
  )
  await Promise.race([worker.firstRound, sleep(LONGEST_WAIT_MILLISECONDS, null, { ref: false })])
  return worker.stop
}
