import type { Identity } from '../accounts/roles'
import { fromWorker, LakeError } from '../errors'
import { describeBytes, limits } from '../limits'
import { WorkerProcess } from '@/platform/worker-process'
import { memoryError, timeoutError } from './errors'
import type { Job, JobMessage, JobResults, ProcessOptions } from './jobs'

/** Time for a process to stop a query by itself before it is killed. */
const GRACE_MILLISECONDS = 1500
/** The staff's process ends when idle, because on most days nobody uses the Studio. */
const IDLE_MILLISECONDS = 10_000
/** It stays longer after a person's query, because they would notice the wait for a new one. */
const AFTER_PERSON_MILLISECONDS = 5 * 60_000

/**
 * All GROQ runs in two child processes, since parsing or evaluating it can block or exhaust any
 * process. One serves only the host application's reads of published content, so that visitors
 * never wait behind staff.
 */
export class QueryWorkers {
  private readonly visitors: WorkerProcess
  private readonly staff: WorkerProcess
  private keptUntil = 0

  constructor(entry: string, options: ProcessOptions) {
    const heap = [`--max-old-space-size=${limits.queryHeapMegabytes}`, '--max-semi-space-size=2']
    const worker = {
      args: [...heap, entry, JSON.stringify(options)],
      // By default glibc keeps freed memory apart for each thread.
      env: { ...process.env, MALLOC_ARENA_MAX: '1' },
      jobMilliseconds: limits.queryMilliseconds + GRACE_MILLISECONDS,
    }
    this.visitors = new WorkerProcess(worker)
    this.staff = new WorkerProcess({
      ...worker,
      idleMilliseconds: () => Math.max(IDLE_MILLISECONDS, this.keptUntil - performance.now()),
    })
  }

  async run<J extends Job>(
    identity: Identity,
    job: J,
    signal?: AbortSignal,
  ): Promise<JobResults[J['kind']]> {
    if (Buffer.byteLength(job.query) > limits.queryBytes) {
      throw new LakeError(413, `A query may be at most ${describeBytes(limits.queryBytes)}`)
    }
    const readsPublished =
      job.kind === 'events' || (job.kind === 'query' && job.perspective === 'published')
    const worker = identity.kind === 'host' && readsPublished ? this.visitors : this.staff
    if (identity.kind === 'user') this.keptUntil = performance.now() + AFTER_PERSON_MILLISECONDS
    const message: JobMessage = { job, identityId: identity.id }
    return worker.run(identity.id, message, signal).catch((error) => {
      throw fromWorker(error, { timeout: timeoutError, aborted: memoryError })
    }) as Promise<JobResults[J['kind']]>
  }

  close(): void {
    this.visitors.close()
    this.staff.close()
  }
}
