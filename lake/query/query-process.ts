// The entry point of a query process.
import { serveJobs } from '@/platform/serve-jobs'
import { isObject } from '../document'
import { describeBytes, limits } from '../limits'
import { Database } from '../store/database'
import { headOf, transactionsAfter, type LoggedTransaction } from '../store/log'
import { queryError } from './errors'
import { asQueryError, evaluateIn, optionsFor, withinTimeLimit } from './evaluate'
import type { Job, JobMessage, JobResults, ProcessOptions } from './jobs'
import { eventsOf, matcherFor } from './listener-events'
import { Replica } from './replica'
import { sourceMapOf } from './source-map'
import { parseQuery } from './tree'

const { databaseFile, lakeUrl }: ProcessOptions = JSON.parse(process.argv[2] ?? '{}')
const database = Database.openForReading(databaseFile)
const replicas = new Map<string, Replica>()
let lastRead: { range: string; transactions: LoggedTransaction[] } | undefined

serveJobs<JobMessage>({ prepare, run, mapError: asQueryError })

function prepare({ job }: JobMessage): void {
  if (job.kind !== 'events') replicaOf(job.dataset).catchUp()
}

async function run({ job, identityId }: JobMessage): Promise<JobResults[Job['kind']]> {
  if (job.kind === 'events') return eventsFor(job, identityId)
  const tree = withinTimeLimit(() => parseQuery(job))
  const view = replicaOf(job.dataset).views[job.kind === 'ids' ? 'raw' : job.perspective]
  const scope = { dataset: job.dataset, identityId, view }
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

function replicaOf(dataset: string): Replica {
  const replica = replicas.get(dataset) ?? new Replica(database, dataset, lakeUrl)
  replicas.set(dataset, replica)
  return replica
}

function eventsFor(job: Job & { kind: 'events' }, identityId: string): JobResults['events'] {
  const { dataset, after } = job
  // Every open listener asks for the same range of the log in turn, so the last read is kept.
  const range = `${dataset} ${after} ${headOf(database, dataset)}`
  if (lastRead?.range !== range) {
    lastRead = { range, transactions: transactionsAfter(database, dataset, after) }
  }
  const { transactions } = lastRead
  const events = withinTimeLimit(() => {
    const matches = matcherFor(job, optionsFor({ dataset, identityId }))
    return transactions.flatMap((each) => eventsOf(each, matches, job.options, lakeUrl))
  })
  return { events, position: transactions.at(-1)?.sequence ?? after }
}

function toJson(value: unknown): string {
  const json = JSON.stringify(value ?? null)
  if (json.length <= limits.resultBytes) return json
  throw queryError(`The result is over ${describeBytes(limits.resultBytes)}. Ask for less`)
}
