import { spawn, type ChildProcess } from 'node:child_process'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import pLimit from 'p-limit'
import type { Job, Reply } from './job'

const NODE_OPTIONS = ['--max-old-space-size=96', '--max-semi-space-size=2']

interface RendererOptions {
  file?: string
  jobMilliseconds?: number
  idleMilliseconds?: number
}

/**
 * Laying out a PDF takes the processor for a good part of a second, and the library is large. So
 * it runs in a child process, one job at a time, started on demand and ended when idle.
 * It keeps the server's priority: with a lower one, a busy machine starves it past its time limit.
 */
export class Renderer {
  private readonly inTurn = pLimit(1)
  private child: ChildProcess | undefined
  private idleTimer: NodeJS.Timeout | undefined

  constructor(private readonly options: RendererOptions = {}) {}

  /** A job whose signal has aborted by its turn is skipped. */
  render(job: Job, signal?: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
    return this.inTurn(async () => {
      signal?.throwIfAborted()
      clearTimeout(this.idleTimer)
      const reply = await this.ask(job)
      if ('failure' in reply) {
        this.stop()
        throw new Error(`The PDF could not be made: ${reply.failure}`)
      }
      const { idleMilliseconds = 15_000 } = this.options
      this.idleTimer = setTimeout(() => this.stop(), idleMilliseconds).unref()
      return reply.pdf
    })
  }

  private ask(job: Job): Promise<Reply> {
    if (!this.child?.connected) this.child = this.start()
    const { child } = this
    const { jobMilliseconds = 30_000 } = this.options
    return new Promise((resolve) => {
      const settle = (reply: Reply): void => {
        clearTimeout(timer)
        child.off('message', settle).off('exit', lost).off('error', lost)
        resolve(reply)
      }
      const lost = (): void => settle({ failure: 'its process ended' })
      const timer = setTimeout(() => settle({ failure: 'it took too long' }), jobMilliseconds)
      child.on('message', settle).on('exit', lost).on('error', lost).send(job)
    })
  }

  private start(): ChildProcess {
    const child = spawn(process.execPath, [...NODE_OPTIONS, this.options.file ?? bundledFile()], {
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    })
    // Between jobs, nobody waits to hear of an error.
    child.on('error', () => {})
    // It ends when its parent does, so it need not keep the parent running.
    child.unref()
    child.channel?.unref()
    return child
  }

  private stop(): void {
    this.child?.kill('SIGKILL')
    this.child = undefined
  }
}

/** This module runs in the server's bundle and in Next's, which lie at different depths. */
function bundledFile(folder = dirname(fileURLToPath(import.meta.url))): string {
  const file = join(/* turbopackIgnore: true */ folder, 'dist', 'pdf-process.mjs')
  const isFound = existsSync(/* turbopackIgnore: true */ file)
  return isFound || folder === dirname(folder) ? file : bundledFile(dirname(folder))
}
