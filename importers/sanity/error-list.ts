import { describeError } from '@/platform/errors'

const MAX_SHOWN = 20

/** Something wrong with the input, at a place such as `notes.md:12`. */
export class InputError extends Error {
  constructor(place: string, problem: string) {
    super(`${place}: ${problem}`)
  }
}

/** Collects errors, so that one run reports every mistake in the input. */
export class InputErrors {
  private readonly messages = new Set<string>()

  add(place: string, problem: string): void {
    this.messages.add(new InputError(place, problem).message)
  }

  /** Returns undefined if `work` throws. An error with no place of its own is given `place`. */
  attempt<T>(place: string, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      if (error instanceof InputError) this.messages.add(error.message)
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
