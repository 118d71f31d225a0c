/** What a worker process says about its job: first `started`, then the outcome. */
export type Report = 'started' | { value: unknown } | { error: { message: string; stack?: string } }

interface JobServer<Job> {
  /** Work that does not count toward the job's time. */
  prepare?: (job: Job) => void
  run: (job: Job) => Promise<unknown>
  /** Replaces what a job throws by an error whose own fields are sent to the parent too. */
  mapError?: (error: unknown) => Error
}

/** The child's side of a `WorkerProcess`. */
export function serveJobs<Job>({ prepare, run, mapError }: JobServer<Job>): void {
  const report = (message: Report): void => void process.send?.(message)
  process.on('message', async (job: Job) => {
    try {
      prepare?.(job)
      report('started')
      report({ value: await run(job) })
    } catch (thrown) {
      const mapped = mapError?.(thrown)
      const { message = String(thrown), stack } = mapped ?? Object(thrown)
      report({ error: { ...mapped, message, stack } })
    }
  })
  // Ctrl+C and service managers signal the whole group, but the parent may have requests to finish.
  process.on('SIGINT', () => {}).on('SIGTERM', () => {})
}
