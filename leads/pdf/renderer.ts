import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describeError } from '@/platform/errors'
import { WorkerProcess } from '@/platform/worker-process'
import type { Job } from './job'

/**
 * Laying out a PDF blocks for much of a second and needs a large library, so a worker process does it.
 * It keeps the server's priority: with a lower one, a busy machine starves it past its time limit.
 */
export class Renderer {
  private readonly worker: WorkerProcess

  constructor({ file = bundledFile(), jobMilliseconds = 30_000, idleMilliseconds = 15_000 } = {}) {
    const args = ['--max-old-space-size=96', '--max-semi-space-size=2', file]
    this.worker = new WorkerProcess({
      args,
      jobMilliseconds,
      idleMilliseconds,
      restartAfterError: true,
    })
  }

  render(job: Job, signal?: AbortSignal, caller = 'mail'): Promise<Uint8Array<ArrayBuffer>> {
    return this.worker.run(caller, job, signal).catch((cause) => {
      throw new Error(`The PDF could not be made: ${describeError(cause)}`, { cause })
    }) as Promise<Uint8Array<ArrayBuffer>>
  }
}

/** Searches upward, since this module runs in the server's bundle and in Next's, at different depths. */
function bundledFile(folder = dirname(fileURLToPath(import.meta.url))): string {
  const file = join(/* turbopackIgnore: true */ folder, 'dist', 'pdf-process.mjs')
  const isFound = existsSync(/* turbopackIgnore: true */ file)
  return isFound || folder === dirname(folder) ? file : bundledFile(dirname(folder))
}
