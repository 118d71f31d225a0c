// Makes the document of one article or page, and decides whether to write and to publish it.
import { describeError } from '@/platform/errors'
import { anyOf, type Hold } from '@/convert/holds'
import { findHolds } from '@/convert/html/holds'
import { parseHtml } from '@/convert/parse-html'
import { checkDocument, referencesIn, type JsonObject, type NewDocument } from '@/lake'
import { isDiskFull } from '@/platform/sqlite-errors'
import { documentHref } from '@/model/urls/routed-types'
import { oldFilesOf } from '@/model/urls/old-addresses'
import { decodePath } from '@/model/urls/routes'
import type { AddressClaims } from './old-url-claims'
import { entryFields, given } from './entry-fields'
import { EntryFiles } from './entry-files'
import { assetField, convertEntry, needsDescription, type Targets } from './entry-text'
import { identityOf, type Media } from './media'
import type { NamedDocuments } from './authors-and-topics'
import type { Placement } from './assign-paths'
import type { Report } from './report'
import { isUntouched, pathOf, type Stored, type Writes } from './existing-documents'
import type { Entry, SourceOptions, Upload } from './entry'

export interface Run {
  options: SourceOptions
  media: Media
  named: NamedDocuments
  claims: AddressClaims
  targets: Targets
  writes: Writes
  report: Report
  /** Filled as entries are read: every file that one of them uses, by `identityOf`. */
  usedFiles: Set<string>
  /** Likewise, by an entry's id: what its headings were called in the source, and are called here. */
  sections: Map<string, Map<string, string>>
}

const FUTURE: Hold = {
  cause: 'Its date of publication is in the future.',
  advice: 'If you publish an article in the Studio, it stays hidden until its date.',
}

export async function importEntry(
  entry: Entry,
  { id, path, stored, note }: Placement,
  uploads: Upload[],
  run: Run,
): Promise<void> {
  const { options, report } = run
  const notes = [...(entry.notes ?? []), ...(note ? [note] : [])]
  if (!entry.title.trim()) notes.push('It has no title, so it is called "Untitled". Give it one.')
  const mayWrite = !stored || options.replace || isUntouched(stored)
  const files = new EntryFiles(entry)
  uploads.forEach(({ find }, index) => files.want(`upload ${index}`, find))

  const found = [...(entry.holds ?? [])]
  if (entry.isPublic && Date.parse(entry.date ?? '') > Date.now()) found.push(FUTURE)
  const text = await readText(entry, files, notes, found, run, mayWrite).catch(
    (error): JsonObject => {
      if (isDiskFull(error)) throw error
      found.push({ cause: 'Its text could not be read or stored.' })
      notes.push(
        `Its text is left out: ${describeError(error).replace(/\.?$/, '.')} Paste it into the draft.`,
      )
      return {}
    },
  )
  for (const location of files.locations) run.usedFiles.add(identityOf(location))

  const isIgnored = anyOf(options.ignore ?? [])
  const holds = found.filter(({ name }) => !name || !isIgnored(name))
  const mayPublish = entry.isPublic && holds.length === 0
  const isPublished = Boolean(options.publish) && mayPublish
  if (!stored?.published) report.heldBack(entry.place, holds)
  else if (!mayPublish && options.publish) {
    const causes = [...new Set(holds.map(({ cause }) => cause))]
    const text = ['It is published here, but this import would hold it back.', ...causes]
    report.note(entry.place, `${text.join(' ')} You may want to unpublish it.`)
  }
  if (stored && !options.replace) {
    const gain = assetCount(text) - assetCount(stored.latest)
    const isBetter = stored.draft
      ? gain > 0 || (isPublished && gain === 0)
      : gain > 0 && isPublished
    if (!mayWrite || !isBetter) return keep(entry, stored, isPublished, gain, report)
  }

  const claim = run.claims.claim(id, entry.title, entry.oldAddresses ?? [])
  notes.push(...claim.notes)
  const document: NewDocument = {
    ...(entry.type === 'article' && { date: new Date().toISOString() }),
    // Fields that were set in the Studio stay unless the source sets them.
    ...stored?.latest,
    ...entryFields({ ...entry, path }),
    ...text,
    ...(entry.type === 'article' && references(entry, isPublished, run.named)),
    ...addressFields({ ...entry, oldAddresses: claim.granted }, path, stored, isPublished),
    _id: id,
  }
  if (document.series && !document.seriesNumber) {
    notes.push('It needs its number in the series. Add it in the Studio, which will ask for it.')
  }
  run.writes.add(document, isPublished)
  const href = decodePath(documentHref(entry.type, path))
  report.arrived(entry.place, String(document.title), href, isPublished)
  for (const each of [...notes, ...files.notes()]) report.note(entry.place, each)
}

/** The fields that hold rich text or files. Without `mayStore`, it only finds the files. */
async function readText(
  entry: Entry,
  files: EntryFiles,
  notes: string[],
  holds: Hold[],
  { media, targets, sections }: Run,
  mayStore: boolean,
): Promise<JsonObject> {
  const { cover } = entry
  const coverId = (): string | undefined => cover && files.assetAt(cover.address, 'image')
  coverId()
  const page = parseHtml(
    await entry.html(
      (note) => notes.push(note),
      (hold) => holds.push(hold),
    ),
  )
  let converted = convertEntry(entry, page, files, targets)
  if (entry.isPublic) holds.push(...findHolds(page))
  if (mayStore && (await files.storeWanted(media))) {
    converted = convertEntry(entry, page, files, targets)
  }
  sections.set(targets.idOf(entry)!, converted.sections)

  const fields = { content: converted.content, ...given({ oldFiles: files.oldFiles() }) }
  const id = coverId()
  const picture = id && { _type: 'image', ...assetField(id), ...given({ alt: cover?.alt }) }
  // A page has no cover, so its picture opens the text.
  if (picture && entry.type === 'page') fields.content.unshift({ ...picture, _key: 'cover' })
  // The round trip through JSON drops undefined fields, which the store refuses.
  const text = JSON.parse(
    JSON.stringify({ ...fields, cover: entry.type === 'article' ? picture : undefined }),
  )
  checkDocument({ ...text, _id: 'unsaved', _type: entry.type })
  if (picture && !cover?.alt) notes.push(needsDescription(['the cover']))
  notes.push(...converted.notes)
  return text
}

function keep(
  entry: Entry,
  stored: Stored,
  toPublish: boolean,
  gain: number,
  report: Report,
): void {
  report.keep()
  const say = (text: string): void => report.note(entry.place, text)
  if (gain > 0)
    say('It is published, and more of its files are found now. Add --publish or --replace.')
  if (!toPublish || stored.published) return
  say(
    isUntouched(stored)
      ? 'Not published, as files of its draft are not found this time. Import as before, with --publish.'
      : 'Not published, as its draft has been changed here. Publish it in the Studio.',
  )
}

function assetCount(fields: JsonObject): number {
  const shown = [...referencesIn([fields.content, fields.cover])].map(({ _ref }) => _ref)
  const ids = [...shown, ...oldFilesOf(fields).map(({ assetId }) => assetId)]
  return new Set(ids.filter((id) => /^(image|file)-/.test(id))).size
}

function references(entry: Entry, isPublished: boolean, named: NamedDocuments): JsonObject {
  const { author, series, topics = [] } = entry
  const referred = topics.map((topic) => named.refer('topic', topic, isPublished))
  return given({
    author: author && named.refer('author', author, isPublished),
    series: series && named.refer('series', series, isPublished),
    topics: [
      ...new Map(referred.map((each) => [each._ref, { ...each, _key: each._ref }])).values(),
    ],
  })
}

function addressFields(
  { type, oldAddresses = [] }: Entry,
  path: string,
  stored: Stored | undefined,
  isPublished: boolean,
): JsonObject {
  const merged = (field: string, added: unknown[], own: string): unknown[] =>
    [...new Set([stored?.latest[field] ?? [], added].flat())].filter((each) => each && each !== own)
  return given({
    oldAddresses: merged('oldAddresses', oldAddresses, documentHref(type, path)),
    // The Studio does this when it publishes a new path.
    formerPaths: isPublished ? merged('formerPaths', [pathOf(stored?.published)], path) : undefined,
  })
}
