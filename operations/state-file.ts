import { readFileSync, renameSync, writeFileSync } from 'node:fs'

/** A little JSON that the server keeps beside the store, and so in no backup. */
export class StateFile<State extends object> {
  /** What a full disk would not take. It serves until this process ends. */
  private unsaved?: Partial<State>

  constructor(private readonly file: string) {}

  read(): Partial<State> {
    try {
      return this.unsaved ?? Object(JSON.parse(readFileSync(this.file, 'utf8')))
    } catch {
      return {}
    }
  }

  update(changes: Partial<State>): void {
    const state = { ...this.read(), ...changes }
    try {
      writeFileSync(`${this.file}.new`, JSON.stringify(state), { mode: 0o600, flush: true })
      renameSync(`${this.file}.new`, this.file)
      this.unsaved = undefined
    } catch {
      this.unsaved = state
    }
  }
}
