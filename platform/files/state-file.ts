import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'

/** A little JSON that the server keeps beside the store, and so in no backup. */
export class StateFile<State extends object> {
  /** The state that could not be written to a full disk. It is used until this process ends. */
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
      this.write(JSON.stringify(state))
      this.unsaved = undefined
    } catch {
      this.unsaved = state
    }
  }

  private write(json: string): void {
    try {
      writeFileSync(`${this.file}.new`, json, { mode: 0o600, flush: true })
      renameSync(`${this.file}.new`, this.file)
    } catch {
      // A full disk has no room for a second file, but the block that this one has can be rewritten.
      writeFileSync(this.file, json.padEnd(statSync(this.file).size), { flag: 'r+', flush: true })
    }
  }
}
