// The entry point of the PDF process. It is bundled by itself, with its fonts.
import { serveJobs } from '@/platform/serve-jobs'
import { renderDocument } from './document/document'
import { renderAnswers } from './document/answers'
import type { Job } from './job'

serveJobs({
  run: (job: Job) =>
    'answers' in job ? renderAnswers(job.answers, job.brand) : renderDocument(job),
})
