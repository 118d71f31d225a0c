import type { SanityClient } from '@sanity/client'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { keepListening, retryDelay } from '@/content/cache/listen'
import { DRAFT_PREFIX } from '@/lake'
import { isWorkflowId, workflowQuery, type WorkflowRecord } from '@/model/publishing/workflow'
import { StaffMail, type SendToStaff } from '@/mail/workflow-mail'
import { PathKeeper, type PathRow } from './former-paths'
import { settle } from './update-records'

/** A clock that is read often also notices a machine that has slept, which a long timer does not. */
const TICK_MILLISECONDS = 250
const LONGEST_DELAY_MILLISECONDS = 60_000
/** A store that fails is asked again soon, because something scheduled may be waiting. */
const LONGEST_RETRY_MILLISECONDS = 15_000

/** A change to any version can settle a record. */
const LISTENED = '*[!(_type in ["sanity.imageAsset", "sanity.fileAsset"])]'

/**
 * Carries out schedules, closes reviews and share links whose draft has gone, sends their mail, and
 * records former paths. Each write names the revisions it is based on, so any number of instances
 * may run it at once.
 */
export class WorkflowWorker {
  /** Resolves once what fell due while no server ran has been done, or has failed. */
  readonly firstRound: Promise<void>
  private readonly mail
  private readonly paths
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
    this.paths = new PathKeeper(client)
    this.clock = setInterval(() => this.runIfDue(), TICK_MILLISECONDS)
    this.listener = keepListening(client, LISTENED, {
      longestDelay: LONGEST_DELAY_MILLISECONDS,
      includeAllVersions: true,
      onLost: () => {},
    }).subscribe((event) => {
      const isTyping =
        event.type === 'mutation' &&
        event.transition === 'update' &&
        event.documentId.startsWith(DRAFT_PREFIX) &&
        !isWorkflowId(event.documentId)
      if (isTyping) return
      this.paths.notice(event.type === 'mutation' ? event.documentId : undefined)
      this.dueAt = 0
    })
    this.runIfDue()
    this.firstRound = this.running!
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
        this.paths.notice()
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
    const { query, check } = this.paths.nextCheck()
    // One request for both, because hosted Sanity counts them.
    const { records, paths } = await this.client.fetch<{
      records: WorkflowRecord[]
      paths: PathRow[]
    }>(`{ "records": ${workflowQuery}, "paths": ${query} }`)
    const times = [await settle(this.client, records), this.mail?.sendDue(records) ?? Infinity]
    await check(paths, records)
    await this.afterRun?.(records)
    this.failures = 0
    return Math.min(...times)
  }
}
