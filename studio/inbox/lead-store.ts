import type { Mutation, QueryParams, SanityClient } from '@sanity/client'
import {
  defer,
  delay,
  merge,
  Observable,
  retry,
  share,
  startWith,
  Subject,
  tap,
  throttle,
} from 'rxjs'
import { fetchAllLeads } from '@/model/lead-csv'
import type { Channel, Lead, Status } from '@/model/lead'
import { sendingAgain, withStatus, type Changes } from './changes'

const PAUSE_MILLISECONDS = 300
const RETRY_MILLISECONDS = 2000
const ERASED_AT_ONCE = 500
const CONFLICT = 409

/** All that the inbox reads and writes. */
export class LeadStore {
  private readonly ownWrites = new Subject<void>()
  /** Says only that something changed, or may have while the connection was down. */
  private readonly changes: Observable<unknown>

  constructor(private readonly client: SanityClient) {
    const events = defer(() =>
      client.listen(
        '*[_type == "lead"]',
        {},
        {
          events: ['welcome', 'mutation', 'reconnect'],
          includeResult: false,
          includeMutations: false,
          visibility: 'query',
        },
      ),
    )
    this.changes = merge(events.pipe(retry({ delay: RETRY_MILLISECONDS })), this.ownWrites).pipe(
      share(),
    )
  }

  /** One request at a time, so that a flood of leads neither starves the list nor swamps the store. */
  observe<Result>(query: string, params: QueryParams, onError: () => void): Observable<Result> {
    return new Observable((subscriber) => {
      const refresh = defer(() => this.client.observable.fetch<Result>(query, params)).pipe(
        tap({ next: (result) => subscriber.next(result), error: onError }),
        retry({ delay: RETRY_MILLISECONDS }),
        delay(PAUSE_MILLISECONDS),
      )
      const untilRefreshed = throttle(() => refresh, { leading: true, trailing: true })
      return this.changes.pipe(startWith(undefined), untilRefreshed).subscribe()
    })
  }

  all(): Promise<Lead[]> {
    return fetchAllLeads((query, params) => this.client.fetch(query, params))
  }

  setStatus(id: string, status: Status): Promise<void> {
    return this.change(id, (lead) => withStatus(lead, status))
  }

  setNote(id: string, note: string): Promise<void> {
    return this.change(id, () => ({ note }))
  }

  sendAgain(id: string, channel: Channel): Promise<void> {
    return this.change(id, (lead) => sendingAgain(lead, channel))
  }

  /** With their history. */
  erase(ids: string[]): Promise<void> {
    return this.write(ids.map((id) => ({ delete: { id, purge: true } })))
  }

  async eraseSpam(): Promise<void> {
    const query = `*[_type == "lead" && status == "spam"][0...${ERASED_AT_ONCE}]._id`
    for (let ids; (ids = await this.client.fetch<string[]>(query)).length > 0;)
      await this.erase(ids)
  }

  /** Decides on the newest version, since the outbox writes to the same document. */
  private async change(id: string, decide: (lead: Lead) => Changes | undefined): Promise<void> {
    for (;;) {
      const lead = await this.client.getDocument<Lead>(id)
      const set = lead && decide(lead)
      if (!set) return
      try {
        return await this.write([{ patch: { id, set, ifRevisionID: lead._rev } }])
      } catch (error) {
        if (Object(error).statusCode !== CONFLICT) throw error
      }
    }
  }

  private async write(mutations: Mutation[]): Promise<void> {
    await this.client.mutate(mutations, { returnDocuments: false })
    this.ownWrites.next()
  }
}
