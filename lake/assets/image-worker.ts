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
 * The client that a job is queued for. A job whose signal has aborted before its turn is dropped.
 */
export interface Turn {
  client: string
  signal?: AbortSignal
}

interface Lane {
  worker: WorkerProcess
  /** The client of each job that is running or waiting. */
  clients: string[]
}

/**
 * Images are decoded in child processes. A hostile file can then neither crash nor stall the site,
 * and the memory is freed afterwards. There are two processes, of which a client uses only one at
 * a time, so that nobody waits behind one client's slow jobs.
 */
export class ImageWorker {
  private readonly lanes: [Lane, Lane]

  constructor(entry: string) {
    const lane = (): Lane => ({
      clients: [],
      worker: new WorkerProcess({
        // A small heap collects garbage often, which frees the native buffers that jobs leave behind.
        args: ['--max-semi-space-size=1', entry],
        env: { ...process.env, ...ALLOCATOR },
        jobMilliseconds: limits.imageMilliseconds,
        idleMilliseconds: 10_000,
      }),
    })
    this.lanes = [lane(), lane()]
  }

  run<Name extends keyof ImageJobs>(
    { client, signal }: Turn,
    name: Name,
    ...args: Parameters<ImageJobs[Name]>
  ): ReturnType<ImageJobs[Name]> {
    const { worker, clients } = this.laneFor(client)
    clients.push(client)
    return worker
      .run(client, { name, args }, signal)
      .finally(() => clients.splice(clients.indexOf(client), 1))
      .catch((error) => {
        throw fromWorker(error, limitErrors)
      }) as ReturnType<ImageJobs[Name]>
  }

  close(): void {
    for (const { worker } of this.lanes) worker.close()
  }

  private laneFor(client: string): Lane {
    const [first, second] = this.lanes
    const shorter = second.clients.length < first.clients.length ? second : first
    return this.lanes.find(({ clients }) => clients.includes(client)) ?? shorter
  }
}
