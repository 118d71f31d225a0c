import { keyOf, readFrom } from '@/model/urls/redirects'
import type { Report } from './report'
import { importedId, isUntouched, type Site, type Stored, type Writes } from './existing-documents'

export const keyFrom = (address: unknown): string | undefined => {
  const source = readFrom(String(address))
  return source && keyOf(source)
}

/** Makes redirect documents, for the old URLs that belong to no imported document. */
export class Redirects {
  private readonly existing = new Map<string | undefined, Stored>()
  private readonly added = new Set<string>()

  constructor(
    private readonly site: Site,
    private readonly writes: Writes,
    private readonly report: Report,
  ) {
    for (const stored of site.all('redirect'))
      this.existing.set(keyFrom(stored.latest.from), stored)
  }

  /** Where an earlier import's or the staff's redirect from a URL leads. */
  targetOf(from: string | undefined): string | undefined {
    const to = from && this.existing.get(keyFrom(from))?.latest.to
    return typeof to === 'string' ? to : undefined
  }

  add(from: string, to: string, isPublished: boolean): void {
    const key = keyFrom(from)
    if (!key || key === keyFrom(to) || this.added.has(key)) return
    this.added.add(key)
    const ownId = importedId('redirect', key)
    const stored = this.existing.get(key) ?? this.site.byId(ownId)
    if (stored && !(isPublished && !stored.published && isUntouched(stored))) return
    this.writes.add({ _id: stored?.id ?? ownId, _type: 'redirect', from, to }, isPublished)
    this.report.count('redirect', isPublished)
  }
}
