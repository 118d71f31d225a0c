import type { ServerResponse } from 'node:http'
import { LakeError } from '../errors'
import { limits } from '../limits'

/** Bounds the memory of downloads that wait for their client to read them, which it may never do. */
export class UnsentDownloads {
  private readonly bytesOf = new Map<string, number>()
  private total = 0

  /** Counts `bytes` until the response ends, or throws if there is no room for them. */
  hold(client: string, response: ServerResponse, bytes: number): void {
    if (response.destroyed) throw new LakeError(408, 'The caller stopped waiting')
    const held = this.bytesOf.get(client) ?? 0
    const hasRoom =
      this.total < limits.unsentBytes
        ? held < limits.unsentBytesPerClient
        : held + bytes <= limits.unsentBytesWhenFull
    if (!hasRoom) throw new LakeError(429, 'Too many downloads at once. Try again shortly')
    this.add(client, bytes)
    response.once('close', () => this.add(client, -bytes))
  }

  private add(client: string, bytes: number): void {
    const held = (this.bytesOf.get(client) ?? 0) + bytes
    this.total += bytes
    if (held > 0) this.bytesOf.set(client, held)
    else this.bytesOf.delete(client)
  }
}
