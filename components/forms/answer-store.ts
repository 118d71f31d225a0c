// A questionnaire's answers in the browser. With a personal link they are saved as they are given.
// What the server has not confirmed is kept in the tab, so it outlasts a reload and a lost network.
import { newIdempotencyKey } from '@/components/contact/idempotency-key'
import { tabItem } from '@/platform/tab-storage'
import { ANTISPAM } from '@/model/leads/contact-form'
import { answerLimits, type Entries } from '@/model/questionnaires/answers'
import { inputName } from '@/model/questionnaires/form-fields'
import { refusalFor, type AnswerRefusal } from '@/model/questionnaires/refusals'
import { digestOf, entriesOf, type Answered, type Change } from '@/model/questionnaires/response'

const PAUSE_MILLISECONDS = 500
const RETRY_MILLISECONDS = 3000
const TIMEOUT_MILLISECONDS = 45_000
/** A little under what the server takes in one request. */
const REQUEST_BYTES = 60_000

export type Mode = 'link' | 'public' | 'preview'
export type Saved = Answered & { isFinished?: boolean }

export interface AnswerState {
  saved: Saved
  unsaved: Change[]
  status?: 'saving' | 'saved' | 'notSaved'
  refusal?: AnswerRefusal
  /** The name of the file that is on its way. */
  uploading?: string
  /** Files that were not added. The answers cannot be sent until each is added or given up. */
  failedFiles?: { name: string; refusal: AnswerRefusal }[]
  receipt?: string
}

export function entriesIn({ saved, unsaved }: AnswerState): Entries {
  const entries = new Map(entriesOf(saved))
  for (const { field, values } of unsaved) {
    if (!values) entries.delete(field)
    // An empty change to a file question only starts its row.
    else if (!saved.files?.some((file) => file.field === field)) entries.set(field, values)
  }
  return entries
}

export class AnswerStore {
  private readonly listeners = new Set<() => void>()
  private readonly stored
  private key = ''
  private timer?: ReturnType<typeof setTimeout>
  /** Requests go one at a time, so that an older reply never replaces a newer one. */
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly mode: Mode,
    private readonly api: string,
    id: string,
    private state: AnswerState,
  ) {
    this.stored = mode === 'preview' ? undefined : tabItem(`questionnaire ${id}`)
  }

  readonly current = (): AnswerState => this.state

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Takes up what an earlier page of this tab left unsaved. */
  resume(): void {
    const {
      key = newIdempotencyKey(),
      unsaved = [],
      receipt,
    } = JSON.parse(this.stored?.read() ?? '{}')
    this.key = key
    // The receipt outlasts a reload, but someone who opens the page anew starts afresh.
    if (receipt && history.state?.formStep)
      return this.update({ saved: { isFinished: true }, receipt })
    if (unsaved.length === 0) return
    this.update({ unsaved })
    this.saveSoon(0)
  }

  change(field: string, values: string[] | null): void {
    const { saved, unsaved } = this.state
    const earlier = unsaved.find((each) => each.field === field)
    const seen = earlier?.seen ?? [
      digestOf(saved.entries?.find((each) => each.field === field)?.values),
    ]
    const change = { field, values, seen }
    this.update({
      unsaved: earlier
        ? unsaved.map((each) => (each === earlier ? change : each))
        : [...unsaved, change],
    })
    if (this.mode !== 'link') return
    if (this.state.status !== 'notSaved') this.update({ status: 'saving' })
    this.saveSoon(PAUSE_MILLISECONDS)
  }

  saveSoon(milliseconds: number): void {
    clearTimeout(this.timer)
    if (this.mode === 'link' && this.state.unsaved.length > 0)
      this.timer = setTimeout(() => this.save(), milliseconds)
  }

  /** Saves all that is unsaved, and then does `extra`. Resolves to whether all of it was stored. */
  save(extra?: { discard?: string; removeFile?: string; finish?: boolean }): Promise<boolean> {
    return this.inTurn(async () => {
      while (this.state.unsaved.length > 0) {
        const changes = nextBatch(this.state.unsaved)
        if (changes.length === 0) return this.fail('tooLarge')
        // If the reply is lost, these are stored all the same, and must not count as a colleague's.
        for (const { values, seen } of changes)
          if (!seen.includes(digestOf(values ?? []))) seen.push(digestOf(values ?? []))
        this.update({})
        if (!(await this.post(JSON.stringify({ changes }), changes))) return false
      }
      if (extra?.finish && this.state.failedFiles?.length) return false
      return !extra || this.post(JSON.stringify({ changes: [], ...extra }), [], 'failed')
    })
  }

  upload(field: string, file: File): void {
    const { name, size } = file
    const body = new FormData()
    body.append(inputName(field), file)
    void this.inTurn(async () => {
      this.giveUpFile(name)
      this.update({ uploading: name })
      if (size > answerLimits.fileMegabytes * 1024 * 1024) this.update({ refusal: 'fileTooLarge' })
      else await this.post(body, [], 'fileFailed')
      const { refusal, failedFiles = [] } = this.state
      this.update({
        uploading: undefined,
        refusal: undefined,
        failedFiles: refusal ? [...failedFiles, { name, refusal }] : failedFiles,
      })
      return !refusal
    })
  }

  giveUpFile(name: string): void {
    this.update({ failedFiles: this.state.failedFiles?.filter((each) => each.name !== name) })
  }

  /** Without a personal link, everything is sent at once. */
  async submit(fields: object): Promise<void> {
    if (this.mode === 'preview') return this.update({ saved: { isFinished: true } })
    const response = await this.request(JSON.stringify({ antispam: ANTISPAM, ...fields }))
    if (!response?.ok)
      return this.update({
        refusal: response?.status === 404 ? 'failed' : refusalFor(response?.status ?? 0),
      })
    this.key = newIdempotencyKey()
    const receipt = response.headers.get('Receipt') ?? undefined
    this.update({ saved: { isFinished: true }, unsaved: [], refusal: undefined, receipt })
  }

  refuse(refusal: AnswerRefusal): void {
    this.update({ refusal })
  }

  /** `ifLost` is what to say if the server does not answer. Unsaved changes are retried in any case. */
  private async post(
    body: string | FormData,
    sent: Change[],
    ifLost?: AnswerRefusal,
  ): Promise<boolean> {
    const response = await this.request(body)
    const reply = response?.ok ? await response.json().catch(() => undefined) : undefined
    if (!reply) {
      const refusal = refusalFor(response?.status ?? 0)
      if (refusal !== 'failed' && refusal !== 'tooMany') return this.fail(refusal)
      this.update({
        status: this.state.unsaved.length > 0 ? 'notSaved' : undefined,
        refusal: ifLost,
      })
      this.saveSoon(RETRY_MILLISECONDS)
      return false
    }
    const unsaved = this.state.unsaved.filter((change) => !sent.includes(change))
    this.update({
      saved: reply,
      unsaved,
      refusal: reply.refusal,
      status: unsaved.length > 0 ? 'saving' : 'saved',
    })
    return true
  }

  private fail(refusal: AnswerRefusal): false {
    this.update({ refusal, status: undefined })
    return false
  }

  private request(body: string | FormData): Promise<Response | undefined> {
    const json = {
      headers: { 'Content-Type': 'application/json', 'Idempotency-Key': this.key },
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    }
    return fetch(this.api, { method: 'POST', body, ...(typeof body === 'string' && json) }).catch(
      () => undefined,
    )
  }

  private inTurn(work: () => Promise<boolean>): Promise<boolean> {
    return (this.queue = this.queue.then(work, work))
  }

  private update(changes: Partial<AnswerState>): void {
    this.state = { ...this.state, ...changes }
    this.stored?.write({ key: this.key, unsaved: this.state.unsaved, receipt: this.state.receipt })
    for (const listener of this.listeners) listener()
  }
}

/** As many changes as fit in one request. One that is too large by itself holds up no other. */
function nextBatch(changes: Change[]): Change[] {
  let room = REQUEST_BYTES
  return changes.filter((change) => {
    const { size } = new Blob([JSON.stringify(change)])
    if (size > room) return false
    room -= size
    return true
  })
}
