import type { Hold } from '../holds'

/** Something that was left out or changed, and what to do about it. */
export interface Note {
  line: number
  message: string
}

const MAX_QUOTED = 240

export class Notes {
  /** Reasons not to publish the text until someone has read it. */
  readonly holds: Hold[] = []
  private readonly notes = new Map<string, Note>()

  add(line: number, message: string): void {
    this.notes.set(`${line} ${message}`, { line, message })
  }

  hold(line: number, hold: Hold): void {
    this.holds.push({ ...hold, line })
  }

  inOrder(): Note[] {
    return [...this.notes.values()].sort((one, other) => one.line - other.line)
  }
}

/** A piece of the file, on one line and short enough for a note. */
export function quoted(source: string): string {
  const line = source.trim().replace(/\s+/g, ' ')
  return line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED)}…` : line
}

export function countLineEnds(text: string): number {
  return text.split('\n').length - 1
}
