import { describeError, log } from '@/config/log'
import { createSanityClient } from '@/config/sanity'
import type { Settings } from '@/config/settings'
import { deleteLinkToEveryDraft } from '@/content/preview/readers'
import { Mailer } from '@/leads/delivery/mailer'
import { checkShareReaders } from './share-links'
import { WorkflowWorker } from './worker'

/** Starts carrying out schedules and mailing about reviews. Returns a function that stops it. */
export function startWorkflow({ dataset, mail, siteUrl, hosted }: Settings): () => Promise<void> {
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
  return worker.stop
}
