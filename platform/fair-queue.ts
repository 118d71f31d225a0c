export class QueueFullError extends Error {}

interface Waiting {
  start: () => void
  refuse: (error: QueueFullError) => void
}

/** Runs one job at a time. Clients take turns, so one who sends many jobs delays only their own. */
export class FairQueue {
  /** Each client's waiting jobs. The client whose turn is next comes first. */
  private readonly lines = new Map<string, Waiting[]>()
  private isRunning = false

  /** With more than `maxWaiting` jobs, the newest of the client who has the most is refused. */
  constructor(private readonly maxWaiting: number) {}

  async run<T>(client: string, job: () => Promise<T>): Promise<T> {
    if (this.isRunning) await this.turnOf(client)
    this.isRunning = true
    try {
      return await job()
    } finally {
      this.startNext()
    }
  }

  private turnOf(client: string): Promise<void> {
    return new Promise((start, refuse) => {
      this.lines.set(client, [...(this.lines.get(client) ?? []), { start, refuse }])
      if ([...this.lines.values()].flat().length <= this.maxWaiting) return
      const [longest, line] = [...this.lines].reduce((a, b) => (a[1].length > b[1].length ? a : b))
      line.pop()?.refuse(new QueueFullError('Too many jobs are waiting'))
      if (line.length === 0) this.lines.delete(longest)
    })
  }

  private startNext(): void {
    const [first] = this.lines
    this.isRunning = Boolean(first)
    if (!first) return
    const [client, line] = first
    line.shift()?.start()
    this.lines.delete(client)
    if (line.length > 0) this.lines.set(client, line)
  }
}
