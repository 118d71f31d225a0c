// The entry point of the PDF process. It is bundled by itself, with its fonts.
import { serveJobs } from '@/platform/serve-jobs'
import { renderDocument } from './document/document'

serveJobs({ run: renderDocument })
