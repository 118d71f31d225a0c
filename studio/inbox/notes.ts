const PAUSE_MILLISECONDS = 500
const RETRY_MILLISECONDS = 2000

export interface UnsavedNote {
  text: string
  /** What the stored note may be if nobody else has changed it: what was shown, and our own saves. */
  expected: string[]
  isFailing?: boolean
  /** A colleague's note, which saving would overwrite. Nothing is saved until this is resolved. */
  theirs?: string
}

/** Saves the text if the stored note is an expected one. Otherwise it returns the stored note. */
type SaveNote = (id: string, text: string, expected: string[]) => Promise<string | undefined>

const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds))

/** Saves notes as they are typed, and keeps trying after their lead has left the screen. */
export class Notes {
  private readonly unsaved = new Map<string, UnsavedNote>()
  private readonly listeners = new Set<() => void>()

  constructor(private readonly save: SaveNote) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0
  }

  unsavedOf(id: string): UnsavedNote | undefined {
    return this.unsaved.get(id)
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** `shown` is the text that the field held before this change. */
  type(id: string, text: string, shown: string): void {
    const earlier = this.unsaved.get(id)
    this.set(id, { expected: [shown], ...earlier, text })
    if (!earlier) void this.keepSaving(id)
  }

  /** Ends a conflict. `text` replaces the colleague's note, which was `seen`, unless it is the same. */
  resolve(id: string, text: string, seen: string): void {
    if (this.unsaved.get(id)?.theirs === undefined) return
    this.set(id, undefined)
    if (text !== seen) this.type(id, text, seen)
  }

  private async keepSaving(id: string): Promise<void> {
    const newest = (): UnsavedNote => this.unsaved.get(id)!
    while (this.unsaved.has(id)) {
      await sleep(PAUSE_MILLISECONDS)
      const { text } = newest()
      // A save whose response is lost may still have been stored.
      const expected = [...new Set([...newest().expected, text])]
      try {
        const theirs = await this.save(id, text, expected)
        if (theirs !== undefined) return this.set(id, { text: newest().text, expected, theirs })
        this.set(id, newest().text === text ? undefined : { text: newest().text, expected: [text] })
      } catch {
        this.set(id, { text: newest().text, expected, isFailing: true })
        await sleep(RETRY_MILLISECONDS)
      }
    }
  }

  private set(id: string, note: UnsavedNote | undefined): void {
    if (note) this.unsaved.set(id, note)
    else this.unsaved.delete(id)
    for (const listener of this.listeners) listener()
  }
}

/** Their note, then those of my lines that it does not have. */
export function joinNotes(theirs: string, mine: string): string {
  const known = new Set(theirs.split('\n').filter(Boolean))
  const added = mine.split('\n').filter((line) => !known.has(line))
  return [theirs, added.join('\n').trim()].filter(Boolean).join('\n')
}
