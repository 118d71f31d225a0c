// A worker process that blocks for as long as its job says, and answers with its id.
import { serveJobs } from '../serve-jobs'

function block(milliseconds = 0): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)
}

serveJobs<{ prepare?: number; run?: number; fail?: boolean }>({
  prepare: (job) => block(job.prepare),
  async run(job) {
    if (job.fail) throw new Error('Told to fail')
    block(job.run)
    return process.pid
  },
})
