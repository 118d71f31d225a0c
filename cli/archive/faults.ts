import { describeError } from '@/config/log'

const MAX_SHOWN = 20

/** Something wrong with the input, at a place such as `notes.md:12`. */
export class Fault extends Error {
  constructor(place: string, problem: string) {
    super(`${place}: ${problem}`)
  }
}

/** Gathers faults, so that one run shows all that needs mending. */
export class Faults {
  private readonly messages = new Set<string>()

  add(place: string, problem: string): void {
    this.messages.add(new Fault(place, problem).message)
  }

  /** Undefined if the work fails. An error that does not say where is put down to `place`. */
  attempt<T>(place: string, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      if (error instanceof Fault) this.messages.add(error.message)
      else this.add(place, describeError(error))
      return undefined
    }
  }

  throwIfAny(): void {
    const more = this.messages.size - MAX_SHOWN
    const lines = [...this.messages].slice(0, MAX_SHOWN)
    if (more > 0) lines.push(`… and ${more} more.`)
    if (lines.length > 0) throw new Error(lines.join('\n'))
  }
}
