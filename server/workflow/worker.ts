import type { SanityClient } from '@sanity/client'
import { describeError, log } from '@/config/log'
import { keepListening, retryDelay } from '@/content/listen'
import { isWorkflowId, workflowQuery, workflowTypes, type WorkflowRecord } from '@/model/workflow'
import { StaffMail, type SendToStaff } from './mail'
import { settle } from './settle'

/** A clock that is read often also notices a machine that has slept, which a long timer does not. */
const TICK_MILLISECONDS = 250
const LONGEST_DELAY_MILLISECONDS = 60_000
/** A store that fails is asked again soon, because something scheduled may be waiting. */
const LONGEST_RETRY_MILLISECONDS = 15_000

const LISTENED = `*[_id in path("drafts.**") || _type in ${JSON.stringify(workflowTypes)}]`

/**
 * Carries out schedules, closes reviews and share links whose draft has gone, and sends their mail.
 * Each write names the revisions it is based on, so any number of instances may run it at once.
 */
export class WorkflowWorker {
  private readonly mail
  private readonly listener
  private readonly clock
  private dueAt = 0
  private failures = 0
  private running?: Promise<void>

  /** `client` must have the raw perspective. */
  constructor(
    private readonly client: SanityClient,
    send?: SendToStaff,
    private readonly afterRun?: (records: WorkflowRecord[]) => Promise<void>,
  ) {
    this.mail = send && new StaffMail(client, send)
    this.clock = setInterval(() => this.runIfDue(), TICK_MILLISECONDS)
    this.listener = keepListening(client, LISTENED, {
      longestDelay: LONGEST_DELAY_MILLISECONDS,
      includeAllVersions: true,
      onLost: () => {},
    }).subscribe((event) => {
      const isTyping =
        event.type === 'mutation' &&
        event.transition === 'update' &&
        !isWorkflowId(event.documentId)
      if (!isTyping) this.dueAt = 0
    })
  }

  readonly stop = async (): Promise<void> => {
    clearInterval(this.clock)
    this.listener.unsubscribe()
    await this.running
    await this.mail?.finished()
  }

  private runIfDue(): void {
    if (this.running || Date.now() < this.dueAt) return
    this.dueAt = Infinity
    this.running = this.run()
      .catch((error) => {
        if (this.failures === 0) log('workflow.waiting', { reason: describeError(error) })
        return Date.now() + retryDelay(++this.failures, LONGEST_RETRY_MILLISECONDS)
      })
      .then((next) => {
        this.dueAt = Math.min(this.dueAt, next)
        this.running = undefined
      })
  }

  /** Returns when it next has something to do. */
  private async run(): Promise<number> {
    const records = await this.client.fetch<WorkflowRecord[]>(workflowQuery)
    const times = [await settle(this.client, records), this.mail?.sendDue(records) ?? Infinity]
    await this.afterRun?.(records)
    this.failures = 0
    return Math.min(...times)
  }
}
