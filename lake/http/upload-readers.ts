// Decides who may download an upload. Nothing is cached, so a withdrawal holds from the next request.
import { LRUCache } from 'lru-cache'
import { isAsset, type StoredDocument } from '../document'
import { randomId } from '@/platform/random'
import type { Caller } from './caller'
import type { ApiOptions, RequestContext, UploadPart } from './context'

const EXPORT_MILLISECONDS = 6 * 60 * 60_000

/** A `private` upload may go to this reader, but into no cache. */
export type Audience = 'public' | 'private'

export class UploadReaders {
  private readonly exporters = new LRUCache<string, Caller>({ max: 100, ttl: EXPORT_MILLISECONDS })

  constructor(readonly rules: ApiOptions['uploads']) {}

  /** Undefined if the caller may not see that part of the upload. */
  async audienceOf(c: RequestContext, part: UploadPart): Promise<Audience | undefined> {
    if (this.rules.isPublic(part)) return 'public'
    const caller = this.exporters.get(c.req.query('export') ?? '') ?? c.var.caller
    const maySee =
      caller.identifyIn(part.dataset) ?? (await this.rules.isSharedWith(c.env.incoming, part))
    return maySee ? 'private' : undefined
  }

  /**
   * Sanity's exporter sends no token when it downloads uploads, and would leave the private ones
   * out. So in an export their URLs hold a secret, which works while the exporter's own token does.
   */
  forExport(caller: Caller, dataset: string): (document: StoredDocument) => StoredDocument {
    const secret = randomId(32)
    this.exporters.set(secret, caller)
    return (document) =>
      isAsset(document) && document.url && !this.rules.isPublic({ dataset, id: document._id })
        ? { ...document, url: `${document.url}?export=${secret}` }
        : document
  }
}
