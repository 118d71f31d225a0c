// What a reader of WordPress, Markdown or Word hands to `importSource`.
import type { Hold, Shortcodes } from '@/convert/holds'

export interface ImportSource {
  entries: Entry[]
  /** Report lines that concern no single entry, such as a file that could not be read at all. */
  notes?: Note[]
  /** Files of the former site whose URLs should keep working, whether or not a text uses them. */
  uploads?: Upload[]
  /** From a URL of the former site, such as its feed's, to a fixed page of this one. */
  redirects?: { from: string; to: string }[]
  /** If given, `--download` fetches from these hosts only. */
  hosts?: string[]
}

/** A line of the report: what was left out or changed, and what to do about it. */
export interface Note {
  place: string
  text: string
  /** The whole file was left out. An import that brings nothing else then fails. */
  isRefusal?: boolean
}

/** One article or page. */
export interface Entry {
  type: 'article' | 'page'
  /** What the report calls it, such as `posts/wifi.md`. */
  place: string
  /** Identifies the entry across runs of the import. Without it, the path does. */
  key?: string
  title: string
  /** The import makes it a valid path, and finds another if it is taken. */
  path: string
  /** False for a draft and for anything private. */
  isPublic: boolean
  /** Why it stays a draft. `--publish` publishes only what is public and has no hold. */
  holds?: Hold[]
  /** ISO times. */
  date?: string
  updated?: string
  /** Plain text. */
  excerpt?: string
  /** `address` is passed to `findFile`. */
  cover?: { address: string; alt?: string }
  author?: Named
  series?: Named
  seriesNumber?: number
  topics?: Named[]
  seo?: { title?: string; description?: string; noindex?: boolean }
  /** Paths on the former site, with or without a query. They lead here once it is published. */
  oldAddresses?: string[]
  /** Lines for the report. */
  notes?: string[]
  /**
   * The text, as the HTML that `convert/` reads. It is asked for once, so that no more than one is
   * in memory. If this throws, the entry arrives as an empty draft, and the report has the message.
   */
  html: (note: (text: string) => void, hold: (hold: Hold) => void) => string | Promise<string>
  /** Where the picture or file at a URL in the text is. If missing, throw a message for the report. */
  findFile: (address: string) => FileLocation
  /** What a link in the text means. Undefined leaves it as it is. */
  findLink?: (href: string, note: (text: string) => void) => LinkTarget | undefined
}

/** An author, topic or series. One of that name is used if the site has it, and made if not. */
export interface Named {
  name: string
  path?: string
  description?: string
  oldAddresses?: string[]
}

export type FileLocation = (
  | { file: string }
  | { name: string; bytes: Buffer }
  /** Fetched with `--download`, and otherwise reported. */
  | { url: string }
) & {
  /** Paths on the former site that should lead to the stored file. */
  oldAddresses?: string[]
}

export type LinkTarget =
  /** Becomes a link that follows that entry. */
  | { entry: Entry }
  /** A file to store and link to, by the URL that `findFile` takes. */
  | { file: string }
  /** Another URL in place of the one given. */
  | { href: string }

export interface Upload {
  place: string
  /** Throws a message for the report if the file is missing. */
  find: () => FileLocation
  /** The entry that it was uploaded to. Its old URLs work only once that is published. */
  owner?: Entry
}

export interface SourceOptions {
  dryRun?: boolean
  publish?: boolean
  replace?: boolean
  download?: boolean
  /** The folder given with `--uploads`. */
  uploads?: string
  shortcode?: Shortcodes
  /** The names of the holds to lift. */
  ignore?: string[]
}

export interface ReaderOptions {
  timeZone?: string
  uploads?: string
  shortcodes?: Shortcodes
}

/** Reads a source. If it throws, the import is refused and nothing changes. */
export type ReadSource = (site: {
  /** For a date that names no zone. */
  timeZone: string | undefined
}) => ImportSource | Promise<ImportSource>
