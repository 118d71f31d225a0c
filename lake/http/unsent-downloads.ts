import type { ServerResponse } from 'node:http'
import { Tally } from '@/platform/tally'
import { LakeError } from '../errors'
import { limits } from '../limits'

/** Bounds the memory of downloads that wait for their client to read them, which it may never do. */
export class UnsentDownloads {
  private readonly bytes = new Tally()

  /** Counts `bytes` until the response ends, or throws if there is no room for them. */
  hold(client: string, response: ServerResponse, bytes: number): void {
    if (response.destroyed) throw new LakeError(408, 'The caller stopped waiting')
    const held = this.bytes.of(client)
    const hasRoom =
      this.bytes.total < limits.unsentBytes
        ? held < limits.unsentBytesPerClient
        : held + bytes <= limits.unsentBytesWhenFull
    if (!hasRoom) throw new LakeError(429, 'Too many downloads at once. Try again shortly')
    this.bytes.add(client, bytes)
    response.once('close', () => this.bytes.add(client, -bytes))
  }
}
