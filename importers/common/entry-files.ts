import { describeError } from '@/platform/errors'
import type { AssetKind, JsonObject } from '@/lake'
import { counted } from '@/model/counted'
import { kindAt, type Media, type Outcome } from './media'
import type { Entry, FileLocation } from './entry'

interface Wanted {
  location?: FileLocation
  kind?: AssetKind
  line?: string
  outcome?: Outcome
  /** The source's own message for a file that it cannot find. */
  missing?: string
}

/**
 * The pictures and files of one entry. The converter is synchronous, so a first pass collects their
 * URLs.
 */
export class EntryFiles {
  private readonly wanted = new Map<string, Wanted>()

  constructor(private readonly entry: Entry) {}

  /** The asset for a URL in the text. There is none until `storeWanted` has run. */
  assetAt(address: string, kind?: AssetKind, line?: string): string | undefined {
    const key = `${kind} ${address}`
    if (!this.wanted.has(key)) this.want(key, () => this.find(address), kind, line)
    const { outcome } = this.wanted.get(key)!
    return outcome && 'assetId' in outcome ? outcome.assetId : undefined
  }

  want(key: string, find: () => FileLocation, kind?: AssetKind, line?: string): void {
    try {
      this.wanted.set(key, { location: find(), kind, line })
    } catch (error) {
      this.wanted.set(key, { missing: describeError(error), line })
    }
  }

  get locations(): FileLocation[] {
    return [...this.wanted.values()].flatMap(({ location }) => location ?? [])
  }

  /** Returns whether any has been stored. */
  async storeWanted(media: Media): Promise<boolean> {
    const all = [...this.wanted.values()]
    await Promise.all(
      all.map(async (wanted) => {
        const { location, kind } = wanted
        wanted.outcome = location && (await media.store(location, kind ?? kindAt(location)))
      }),
    )
    return all.some(({ outcome }) => outcome && 'assetId' in outcome)
  }

  /** The value of the document's `oldFiles`. */
  oldFiles(): JsonObject[] {
    const addresses = new Map<string, string[]>()
    for (const { location, outcome } of this.wanted.values()) {
      if (!outcome || !('assetId' in outcome) || !location?.oldAddresses?.length) continue
      const { assetId } = outcome
      addresses.set(assetId, [...(addresses.get(assetId) ?? []), ...location.oldAddresses])
    }
    return [...addresses].map(([assetId, all], index) => ({
      _type: 'oldFile',
      _key: `file${index}`,
      addresses: [...new Set(all)],
      assetId,
    }))
  }

  /** For the report. Files that failed for one reason share a line. */
  notes(): string[] {
    const notes: string[] = []
    const failed = new Map<string, { line?: string; names: Set<string> }>()
    for (const { missing, line, outcome } of this.wanted.values()) {
      if (missing) notes.push(atLine(line, missing))
      if (!outcome || !('problem' in outcome)) continue
      const group = failed.get(outcome.problem) ?? { line, names: new Set() }
      failed.set(outcome.problem, group)
      group.names.add(outcome.name)
    }
    for (const [problem, { line, names }] of failed) {
      notes.push(atLine(line, leftOut([...names], problem)))
    }
    return notes
  }

  private find(address: string): FileLocation {
    // Google Docs and Word save their pictures inside the file.
    const [, type, base64] = /^data:([\w/+.-]+);base64,(.+)$/is.exec(address) ?? []
    if (!base64) return this.entry.findFile(address)
    return { name: `picture.${/\/(\w+)/.exec(type!)?.[1]}`, bytes: Buffer.from(base64, 'base64') }
  }
}

export const atLine = (line: string | undefined, text: string): string =>
  line ? `${line}: ${text}` : text

export function leftOut(names: string[], problem: string): string {
  if (names.length === 1) return `Left out ${names[0]}: ${problem}`
  return [`Left out ${counted(names.length, 'file')}: ${problem}`, ...names].join('\n    ')
}
