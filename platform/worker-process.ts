import { spawn, type ChildProcess } from 'node:child_process'
import type { Report } from './serve-jobs'

export interface WorkerOptions {
  /** Node's arguments: its flags, a built file that calls `serveJobs`, and that file's arguments. */
  args: string[]
  env?: NodeJS.ProcessEnv
  /** A job that runs for longer is killed with its process. */
  jobMilliseconds: number
  /** A process with no job for this long is ended, to free its memory. */
  idleMilliseconds?: number | (() => number)
  /** Ends the process when a job throws, for work that may leave a broken state behind. */
  restartAfterError?: boolean
}

const failures = {
  closed: 'the worker was closed',
  overloaded: 'too many jobs are waiting',
  cancelled: 'the caller stopped waiting',
  timeout: 'it took too long',
  /** The process aborted itself, as it does when it runs out of memory. */
  aborted: 'its process ended',
  exited: 'its process ended',
}

export type Failure = keyof typeof failures

/** A job got no outcome from its process. An error that the job itself throws is a plain Error. */
export class WorkerError extends Error {
  constructor(readonly failure: Failure) {
    super(failures[failure])
  }
}

interface Task {
  job: object
  signal?: AbortSignal
  resolve: (value: unknown) => void
  reject: (error: unknown) => void
}

const MAX_WAITING_PER_CALLER = 1000
/** Starting and loading data have their own limit: killing a slow start would only repeat it. */
const PREPARING_MILLISECONDS = 60_000

/**
 * One child process, started on demand and given one job at a time, so that a kill hits only the
 * job that caused it. Callers take turns, so one caller's slow jobs cannot keep the others out.
 */
export class WorkerProcess {
  private readonly waiting = new Map<string, Task[]>()
  private child: ChildProcess | undefined
  private current: Task | undefined
  private deadline: NodeJS.Timeout | undefined
  private closed = false

  constructor(private readonly options: WorkerOptions) {}

  /** A job whose signal has aborted by its turn is skipped. */
  run(caller: string, job: object, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const queue = this.waiting.get(caller) ?? []
      if (this.closed) throw new WorkerError('closed')
      if (queue.length >= MAX_WAITING_PER_CALLER) throw new WorkerError('overloaded')
      queue.push({ job, signal, resolve, reject })
      this.waiting.set(caller, queue)
      this.next()
    })
  }

  close(): void {
    this.closed = true
    for (const task of [...this.waiting.values()].flat()) task.reject(new WorkerError('closed'))
    this.waiting.clear()
    this.kill(new WorkerError('closed'))
  }

  private next(): void {
    while (!this.current) {
      const task = this.takeTurn()
      const idle = this.options.idleMilliseconds
      if (!task) return this.killAfter(this.child && (typeof idle === 'function' ? idle() : idle))
      if (task.signal?.aborted) {
        task.reject(new WorkerError('cancelled'))
        continue
      }
      this.current = task
      this.killAfter(PREPARING_MILLISECONDS)
      if (!this.child?.connected) this.child = this.start()
      this.child.send(task.job)
    }
  }

  private takeTurn(): Task | undefined {
    for (const [caller, queue] of this.waiting) {
      this.waiting.delete(caller)
      if (queue.length > 1) this.waiting.set(caller, queue)
      return queue.shift()
    }
    return undefined
  }

  private start(): ChildProcess {
    const { args, env, jobMilliseconds, restartAfterError } = this.options
    const child = spawn(process.execPath, args, {
      env,
      serialization: 'advanced',
      // V8 prints pages of diagnostics when a job exhausts the heap.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    })
    // Only a running job's timer keeps the parent alive. The child ends when its parent does.
    child.unref()
    child.channel?.unref()
    const lost = (signal?: unknown): void => {
      const failure = signal === 'SIGABRT' || signal === 'SIGTRAP' ? 'aborted' : 'exited'
      if (this.child === child) this.kill(new WorkerError(failure))
    }
    child.on('error', () => lost()).on('exit', (_code, signal) => lost(signal))
    child.on('message', (report: Report) => {
      if (this.child !== child) return
      if (report === 'started') return this.killAfter(jobMilliseconds)
      if ('value' in report) return this.finish((task) => task.resolve(report.value))
      const error = Object.assign(new Error(), report.error)
      if (restartAfterError) this.kill(error)
      else this.finish((task) => task.reject(error))
    })
    return child
  }

  private killAfter(milliseconds: number | undefined): void {
    clearTimeout(this.deadline)
    if (!milliseconds) return
    this.deadline = setTimeout(() => this.kill(new WorkerError('timeout')), milliseconds)
    if (!this.current) this.deadline.unref()
  }

  private kill(error: Error): void {
    this.child?.kill('SIGKILL')
    this.child = undefined
    this.finish((task) => task.reject(error))
  }

  private finish(settle: (task: Task) => void): void {
    if (this.current) settle(this.current)
    this.current = undefined
    this.next()
  }
}
