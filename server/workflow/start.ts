import { createSanityClient } from '@/config/sanity'
import type { Settings } from '@/config/settings'
import { Mailer } from '@/leads/delivery/mailer'
import { WorkflowWorker } from './worker'

/** Starts carrying out schedules and mailing about reviews. Returns a function that stops it. */
export function startWorkflow({ dataset, mail, siteUrl }: Settings): () => Promise<void> {
  const mailer = mail && new Mailer(mail, siteUrl)
  const worker = new WorkflowWorker(
    createSanityClient(dataset).withConfig({ perspective: 'raw' }),
    mailer &&
      (({ id, path, text, ...rest }) =>
        mailer.tellStaff(id, { ...rest, text: `${text}\n\n${siteUrl}${path}\n` })),
  )
  return async () => {
    await worker.stop()
    mailer?.close()
  }
}
