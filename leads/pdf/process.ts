// The child process of renderer.ts. It is bundled by itself, with its fonts.
import { describeError } from '@/config/log'
import { renderDocument } from './document/document'
import type { Job, Reply } from './job'

process.on('message', async (job: Job) => {
  const reply: Reply = await renderDocument(job).then(
    (pdf) => ({ pdf }),
    (error) => ({ failure: describeError(error) }),
  )
  process.send?.(reply)
})
