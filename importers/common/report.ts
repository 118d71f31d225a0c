import type { Hold } from '@/convert/holds'
import { counted } from '@/model/counted'

type Kind = 'author' | 'series' | 'topic' | 'redirect'

const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items)

/** Under a cause. The line of each post names its causes too. */
const MAX_PLACES = 20

/** What an import did, for the person who has to check it. */
export class Report {
  private readonly arrivals: string[] = []
  private readonly notes = new Set<string>()
  private readonly others = new Map<Kind, { all: number; drafts: number }>()
  /** By cause. `places` has each post's first line that gave it. */
  private readonly held = new Map<string, { advice?: string; places: Map<string, string> }>()
  private published = 0
  private kept = 0
  private refusals = 0

  /** True if something was refused and nothing was imported. */
  get isFailure(): boolean {
    return this.refusals > 0 && this.arrivals.length + this.kept === 0
  }

  get problems(): string {
    return printable([...this.notes].join('\n'))
  }

  arrived(place: string, title: string, href: string, isPublished: boolean): void {
    const named = place.includes(`"${title}"`) ? '' : ` "${title}"`
    const causes = [...this.held].flatMap(([cause, { places }]) => (places.has(place) ? cause : []))
    const state = isPublished ? ', published' : causes[0] && `, held back: ${causes.join(' ')}`
    this.arrivals.push(`${place}:${named} at ${href}${state ?? ''}`)
    if (isPublished) this.published++
  }

  /** Call it before `arrived`. */
  heldBack(place: string, holds: Hold[]): void {
    for (const { cause, advice, line } of holds) {
      if (!this.held.has(cause)) this.held.set(cause, { advice, places: new Map() })
      const { places } = this.held.get(cause)!
      if (!places.has(place)) places.set(place, line ? `${place}:${line}` : place)
    }
  }

  /** An entry that an earlier run brought. */
  keep(): void {
    this.kept++
  }

  count(kind: Kind, isPublished: boolean): void {
    const { all = 0, drafts = 0 } = this.others.get(kind) ?? {}
    this.others.set(kind, { all: all + 1, drafts: drafts + Number(!isPublished) })
  }

  /** A text that starts with a line's number continues the place, as in `post.md:12: …`. */
  note(place: string, text: string): void {
    this.notes.add(
      /^:?\d+: /.test(text) ? `${place}:${text.replace(/^:/, '')}` : `${place}: ${text}`,
    )
  }

  refuse(place: string, text: string): void {
    this.refusals++
    this.note(place, text)
  }

  print(assetIds: string[], isDryRun: boolean): string {
    const drafts = this.arrivals.length - this.published
    const pictures = assetIds.filter((id) => id.startsWith('image-')).length
    const files = assetIds.length - pictures
    const brought = [
      this.published > 0 && counted(this.published, 'published document'),
      counted(drafts, 'draft'),
      counted(pictures, 'picture'),
      files > 0 && counted(files, 'file'),
    ]
    const others = [...this.others].map(([kind, { all, drafts }]) => {
      const count = kind === 'series' ? `${all} series` : counted(all, kind)
      return drafts > 0 ? `${count} (${drafts} unpublished)` : count
    })
    const totals = [
      `${isDryRun ? 'Would import' : 'Imported'} ${list(brought.filter((each) => each !== false))}.`,
      others.length > 0 && `With them: ${list(others)}.`,
      this.refusals > 0 && `Left out ${this.refusals} altogether, as said above.`,
      this.kept > 0 &&
        `Kept ${counted(this.kept, 'document')} that the site already has. To overwrite them, add --replace.`,
      isDryRun
        ? 'This was a dry run, so nothing was written.'
        : drafts > 0 &&
          `Check and publish the drafts in the Studio${others.length > 0 ? ', an author before their articles' : ''}.`,
    ]
    const notes = this.notes.size > 0 ? ['Left out, changed or to check:', ...this.notes] : []
    const sections = [this.arrivals, notes, this.causes(), totals.filter(Boolean)]
    return printable(sections.flatMap((lines) => lines.join('\n') || []).join('\n\n'))
  }

  /** The commonest first. */
  private causes(): string[] {
    const groups = [...this.held].sort(([, a], [, b]) => b.places.size - a.places.size)
    const posts = new Set(groups.flatMap(([, { places }]) => [...places.keys()]))
    const lines = groups.flatMap(([cause, { advice, places }]) => {
      const rest = places.size - MAX_PLACES
      const shown = [...places.values()]
        .slice(0, MAX_PLACES)
        .concat(rest > 0 ? `and ${rest} more` : [])
      return [
        [`${counted(places.size, 'post')}:`, cause, advice ?? []].flat().join(' '),
        ...shown.map((place) => `    ${place}`),
      ]
    })
    return posts.size > 0
      ? [`--publish holds back ${counted(posts.size, 'post')}, by cause:`, ...lines]
      : []
  }
}

/**
 * Removes control characters, so that a title from a hacked site cannot send commands to the
 * terminal.
 */
const printable = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, ' ')
