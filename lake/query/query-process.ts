// The entry point of a query process.
import { serveJobs } from '@/platform/serve-jobs'
import { asQueryError } from './evaluate'
import type { JobMessage } from './jobs'
import { JobRunner } from './runner'

const runner = new JobRunner(JSON.parse(process.argv[2] ?? '{}'))

serveJobs<JobMessage>({
  prepare: ({ job }) => runner.prepare(job),
  run: (message) => runner.run(message),
  mapError: asQueryError,
})
