import { fromWorker, LakeError } from '../errors'
import { limits } from '../limits'
import { WorkerProcess } from '@/platform/worker-process'
import type { ImageJobs } from './image-process'

/** By default glibc keeps the large blocks that libvips frees: 150 MB after forty photos. */
const ALLOCATOR = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: String(1024 * 1024) }

const limitErrors = {
  timeout: () => new LakeError(422, 'The image takes too long to draw. Use a simpler one.'),
  aborted: () => new LakeError(422, 'The image cannot be read. Save it again as a JPEG or PNG.'),
}

/**
 * Images are decoded in a child process, one at a time. A hostile file can then neither crash nor
 * stall the site, a core stays free for pages, and the memory is freed afterwards.
 */
export class ImageWorker {
  private readonly worker: WorkerProcess

  constructor(entry: string) {
    this.worker = new WorkerProcess({
      // A small heap collects garbage often, which frees the native buffers that jobs leave behind.
      args: ['--max-semi-space-size=1', entry],
      env: { ...process.env, ...ALLOCATOR },
      jobMilliseconds: limits.imageMilliseconds,
      idleMilliseconds: 10_000,
    })
  }

  /** The kinds of job take turns, so an upload does not wait behind all the resizing for visitors. */
  run<Name extends keyof ImageJobs>(
    name: Name,
    ...args: Parameters<ImageJobs[Name]>
  ): ReturnType<ImageJobs[Name]> {
    return this.worker.run(name, { name, args }).catch((error) => {
      throw fromWorker(error, limitErrors)
    }) as ReturnType<ImageJobs[Name]>
  }

  close(): void {
    this.worker.close()
  }
}
