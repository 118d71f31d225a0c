import { isObject } from '../document'
import { describeBytes, limits } from '../limits'
import { Database } from '../store/database'
import { headOf, transactionsAfter, type LoggedTransaction } from '../store/log'
import { queryError } from './errors'
import { evaluateIn, optionsFor, withinTimeLimit, type QueryScope } from './evaluate'
import type { Job, JobMessage, JobResults, ProcessOptions } from './jobs'
import { eventsOf, matcherFor } from './listener-events'
import { Replica } from './replica'
import { sourceMapOf } from './source-map'
import { parseQuery } from './tree'

/** Does the jobs of one query process. */
export class JobRunner {
  private readonly database: Database
  private readonly replicas = new Map<string, Replica>()
  private lastRead: { range: string; transactions: LoggedTransaction[] } | undefined

  constructor(private readonly options: ProcessOptions) {
    this.database = Database.openForReading(options.databaseFile)
  }

  prepare({ kind, dataset }: Job): void {
    if (kind !== 'events') this.replicaOf(dataset).catchUp()
  }

  async run({ job, identityId }: JobMessage): Promise<JobResults[Job['kind']]> {
    if (job.kind === 'events') return this.events(job, identityId)
    const tree = withinTimeLimit(() => parseQuery(job))
    const view = this.replicaOf(job.dataset).views[job.kind === 'ids' ? 'raw' : job.perspective]
    const scope: QueryScope = { dataset: job.dataset, identityId, view }
    const { result } = await evaluateIn(scope, tree)
    if (job.kind === 'ids') {
      return [result]
        .flat()
        .flatMap((item) => (isObject(item) && typeof item._id === 'string' ? item._id : []))
    }
    return {
      result: toJson(result),
      sourceMap: job.sourceMap ? toJson(await sourceMapOf(scope, tree)) : undefined,
    }
  }

  private replicaOf(dataset: string): Replica {
    const replica =
      this.replicas.get(dataset) ?? new Replica(this.database, dataset, this.options.lakeUrl)
    this.replicas.set(dataset, replica)
    return replica
  }

  private events(job: Job & { kind: 'events' }, identityId: string): JobResults['events'] {
    const { dataset, after } = job
    // Every open listener asks for the same range of the log in turn, so the last read is kept.
    const range = `${dataset} ${after} ${headOf(this.database, dataset)}`
    if (this.lastRead?.range !== range) {
      this.lastRead = { range, transactions: transactionsAfter(this.database, dataset, after) }
    }
    const { transactions } = this.lastRead
    const events = withinTimeLimit(() => {
      const matches = matcherFor(job, optionsFor({ dataset, identityId }))
      return transactions.flatMap((each) =>
        eventsOf(each, matches, job.options, this.options.lakeUrl),
      )
    })
    return { events, position: transactions.at(-1)?.sequence ?? after }
  }
}

function toJson(value: unknown): string {
  const json = JSON.stringify(value ?? null)
  if (json.length <= limits.resultBytes) return json
  throw queryError(`The result is over ${describeBytes(limits.resultBytes)}. Ask for less`)
}
