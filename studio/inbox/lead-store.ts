import type { Mutation, QueryParams, SanityClient } from '@sanity/client'
import { merge, share, Subject, type Observable } from 'rxjs'
import { fetchAllLeads } from '@/model/leads/csv'
import { EXPIRY_ID, type Channel, type Lead, type Status } from '@/model/leads/lead'
import { eraseInBatches, erasing } from '@/model/leads/erasing'
import { changesTo, refetchOn } from '../live-query'
import { dismissing, releasing, sendingAgain, withStatus, type Changes } from './changes'
import { PAUSED_LEADS, type Selection } from './queries'

const CONFLICT = 409

/** All that the inbox reads and writes. */
export class LeadStore {
  /** Whether the embedded store has yet to take the last erased text out of its files. */
  isErasingUnfinished = false
  private readonly ownWrites = new Subject<void>()
  /** All of the inbox's queries share one listener. */
  private readonly changes: Observable<unknown>

  constructor(private readonly client: SanityClient) {
    this.changes = merge(changesTo(client, ['lead', EXPIRY_ID]), this.ownWrites).pipe(share())
  }

  observe<Result>(query: string, params: QueryParams, onError: () => void): Observable<Result> {
    const fetch = (): Observable<Result> => this.client.observable.fetch<Result>(query, params)
    return refetchOn(this.changes, fetch, onError)
  }

  export({ query: selection, params: given }: Selection): Promise<Lead[]> {
    // The tag on the first query, which lists the ids, puts the export in the activity log.
    return fetchAllLeads(
      (query, params) =>
        this.client.fetch(query, params, { tag: params.ids ? undefined : 'export' }),
      selection,
      given,
    )
  }

  async create(lead: Omit<Lead, '_rev' | '_createdAt'>): Promise<void> {
    await this.write([{ createIfNotExists: { ...lead, _type: 'lead' } }])
  }

  setStatus(id: string, status: Status): Promise<void> {
    return this.change(id, (lead) => withStatus(lead, status))
  }

  /** If the stored note is not an expected one, it is left alone and returned. */
  async setNote(id: string, note: string, expected: string[]): Promise<string | undefined> {
    let theirs: string | undefined
    await this.change(id, (lead) => {
      const stored = String(lead.note ?? '')
      theirs = expected.includes(stored) ? undefined : stored
      return theirs === undefined ? { note } : undefined
    })
    return theirs
  }

  sendAgain(id: string, channel: Channel): Promise<void> {
    return this.change(id, (lead) => sendingAgain(lead, channel))
  }

  async releaseHeldMail(): Promise<void> {
    const ids = await this.client.fetch<string[]>(`${PAUSED_LEADS}._id`)
    for (const id of ids) await this.change(id, releasing)
  }

  dismiss(id: string, channel: Channel, isSetUp: boolean): Promise<void> {
    return this.change(id, (lead) => dismissing(lead, channel, isSetUp))
  }

  /** Deletes the leads and their history. */
  async erase(ids: string[]): Promise<void> {
    const { results } = await this.write(erasing(ids))
    this.isErasingUnfinished = results.some((result) => 'unfinishedPurge' in result)
  }

  eraseAll({ query, params }: Selection): Promise<void> {
    return eraseInBatches(
      query,
      (batch) => this.client.fetch<string[]>(batch, params),
      (ids) => this.erase(ids),
    )
  }

  /** The server then erases what has expired. */
  async setExpiry(months: number | undefined): Promise<void> {
    await this.write([{ createOrReplace: { _id: EXPIRY_ID, _type: EXPIRY_ID, months } }])
  }

  /** Reads the lead again after a conflict, since the server records deliveries in it too. */
  async change(id: string, decide: (lead: Lead) => Changes | undefined): Promise<void> {
    for (;;) {
      const lead = await this.client.getDocument<Lead>(id)
      const set = lead && decide(lead)
      if (!set) return
      try {
        await this.write([{ patch: { id, set, ifRevisionID: lead._rev } }])
        return
      } catch (error) {
        if (Object(error).statusCode !== CONFLICT) throw error
      }
    }
  }

  private async write(mutations: Mutation[]): Promise<{ results: object[] }> {
    const response = await this.client.mutate(mutations, { returnDocuments: false })
    this.ownWrites.next()
    return response
  }
}
