// For a writer who shares a document, or leaves it before it is saved. Sanity says "Saved" even if
// a colleague's change has left a save with nothing to apply to, and it drops a closed document
// with its unsaved changes. This holds a document until its saves are done, and then sets aside any
// typed words that are not in it.
// Test: tests/studio/outage.test.ts.
import { ClientError, type SanityClient } from '@sanity/client'
import {
  BehaviorSubject,
  combineLatest,
  debounceTime,
  firstValueFrom,
  merge,
  tap,
  timeout,
  type Subscription,
} from 'rxjs'
import { getDraftId, type DocumentStore, type DocumentVersionEvent } from 'sanity'
import { Edits, type Fields } from '../unsaved/edits'
import { connection, openDocuments, pauseEditing, type OpenDocument } from './connection'
import { openSaves, ownRevisions } from './guard-saves'
import { CHECK_MILLISECONDS } from './outage'
import { setAside, type SetAside } from './set-aside'

/** The text editor reports its last keystrokes a moment after the form is gone. */
export const LAST_KEYS_MILLISECONDS = 2000

export const watchedDocuments = new Map<string, WatchedDocument>()

export class WatchedDocument implements OpenDocument {
  isListening = true
  /** The text editors that hold keystrokes which they have not passed to the form yet. */
  private readonly busyEditors = new BehaviorSubject(new Set<unknown>())
  private readonly holders = new BehaviorSubject(1)
  private readonly versions: Record<string, Fields | null> = {}
  private previous: Fields = {}
  /** The unconfirmed edits, and the revision that the first of them was made to. */
  private pending?: { edits: Edits; revision: unknown }
  private hasFailed = false
  private hasChanged = false
  private readonly subscription: Subscription

  constructor(
    private readonly id: string,
    private readonly type: string,
    { pair }: DocumentStore,
    private readonly client: SanityClient,
  ) {
    watchedDocuments.set(id, this)
    announce()
    const progress = combineLatest([
      pair.consistencyStatus(id, type),
      this.busyEditors,
      openSaves,
      connection,
      this.holders,
    ]).pipe(
      debounceTime(0),
      tap(([isConsistent, editors, saves, state]) => {
        if (isConsistent && editors.size + saves === 0 && state === 'up') this.settle()
      }),
    )
    const events = pair.documentEvents(id, type).pipe(tap((event) => this.receive(event)))
    // The Studio keeps saving a document for as long as its operations have a subscriber.
    this.subscription = merge(pair.editOperations(id, type), events, progress).subscribe({
      error: () => this.fail(),
    })
  }

  get unsaved(): SetAside | undefined {
    if (!this.pending) return undefined
    // A save that failed though nothing had changed was refused, and would be refused again.
    const mayRepeat = this.hasChanged || !this.hasFailed
    return { id: this.id, type: this.type, edits: this.pending.edits.all, mayRepeat }
  }

  private get shown(): Fields {
    return this.versions.draft ?? this.versions.published ?? {}
  }

  hold(): void {
    this.holders.next(this.holders.value + 1)
  }

  release(): void {
    setTimeout(() => this.holders.next(this.holders.value - 1), LAST_KEYS_MILLISECONDS)
  }

  /** Records keystrokes that are still inside a text editor. */
  recordTyping(editor: unknown, change: (shown: Fields) => Fields, keys: string[]): void {
    this.record(this.shown, change(this.shown), keys)
    this.busyEditors.next(this.busyEditors.value.add(editor))
  }

  endTyping(editor: unknown): void {
    if (this.busyEditors.value.delete(editor)) this.busyEditors.next(this.busyEditors.value)
  }

  async isOutdated(): Promise<boolean> {
    const stored = this.client.observable.getDocuments([getDraftId(this.id), this.id])
    try {
      const [draft, published] = await firstValueFrom(stored.pipe(timeout(CHECK_MILLISECONDS)))
      const revision = (draft ?? published)?._rev
      this.hasChanged = revision !== this.pending?.revision && !ownRevisions.has(revision)
      return Boolean(this.pending) && (this.hasChanged || this.hasFailed)
    } catch (error) {
      if (error instanceof ClientError && [401, 403].includes(error.statusCode)) return true
      throw error
    }
  }

  private receive(event: DocumentVersionEvent): void {
    if (event.type === 'reconnect') pauseEditing()
    if (this.isListening !== (event.type !== 'reconnect')) {
      this.isListening = !this.isListening
      announce()
    }
    if (!('document' in event)) return
    // One change comes as two events with the same document.
    if (event.document !== this.versions[event.version]) {
      this.previous = this.shown
      this.versions[event.version] = event.document
    }
    if (event.type === 'mutation' && event.origin === 'local') {
      this.record(this.previous, this.shown)
    }
  }

  private record(before: Fields, after: Fields, keys?: string[]): void {
    this.pending ??= { edits: new Edits(), revision: before._rev }
    this.pending.edits.record(before, after, keys)
  }

  private settle(): void {
    const edits = this.pending?.edits.missingFrom(this.shown) ?? []
    setAside({ id: this.id, type: this.type, edits, mayRepeat: false })
    this.pending = undefined
    if (this.holders.value > 0) return
    this.subscription.unsubscribe()
    this.forget()
  }

  /** Sanity gives up a document when a save is refused, or when its draft is gone before a save. */
  private fail(): void {
    if (!this.pending) return this.forget()
    this.hasFailed = true
    pauseEditing()
  }

  private forget(): void {
    watchedDocuments.delete(this.id)
    announce()
  }
}

function announce(): void {
  openDocuments.next([...watchedDocuments.values()])
}
