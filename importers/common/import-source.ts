// The one way into the store for WordPress, Markdown and Word.
import { describeError } from '@/platform/errors'
import { assetHref } from '@/config/sanity'
import { knownTimeZone } from '@/model/locale/time-zone'
import type { Dataset } from '@/server/store/datasets/dataset'
import { AddressClaims } from './old-url-claims'
import { leftOut } from './entry-files'
import { withSectionLinks, type Targets } from './entry-text'
import { importEntry, type Run } from './import-entry'
import { identityOf, kindAt, Media } from './media'
import { NamedDocuments } from './authors-and-topics'
import { ifStored, withRehearsalDataset, withSeededDataset } from './open-dataset'
import { placeEntries, type Placement } from './assign-paths'
import { progress } from './progress'
import { Redirects } from './redirects'
import { Report } from './report'
import { IMPORT_LABEL, Site, Writes } from './existing-documents'
import type { Entry, FileLocation, ReadSource, ImportSource, SourceOptions, Upload } from './entry'

const TIME_ZONE = '*[_id == "settings"][0].timeZone'

/** Brings a source's articles and pages into the site's dataset. Returns the report to print. */
export async function importSource(read: ReadSource, options: SourceOptions): Promise<string> {
  // The source is read first, so that one that is refused does not even create a store.
  const zone = await ifStored((dataset) => dataset.fetch(TIME_ZONE, 'published'))
  const source = await read({ timeZone: knownTimeZone(zone) })
  const open = options.dryRun ? withRehearsalDataset : withSeededDataset
  return open(async (dataset) => {
    const site = new Site(await dataset.documents())
    const media = new Media(dataset, site, options, source.hosts)
    try {
      const report = await bringIn(source, dataset, site, media, options)
      return report.print([...media.added], Boolean(options.dryRun))
    } catch (error) {
      await dataset.discardAssets([...media.added])
      throw error
    }
  })
}

async function bringIn(
  source: ImportSource,
  dataset: Dataset,
  site: Site,
  media: Media,
  options: SourceOptions,
): Promise<Report> {
  const report = new Report()
  for (const { place, text, isRefusal } of source.notes ?? []) {
    report[isRefusal ? 'refuse' : 'note'](place, text)
  }
  const placements = placeEntries(source.entries, site, report, Boolean(options.replace))
  const writes = new Writes(site)
  const named = new NamedDocuments(site)
  const targets = targetsAmong(placements, site)
  const run: Run = {
    options,
    media,
    named,
    claims: new AddressClaims(site, placements),
    targets,
    writes,
    report,
    usedFiles: new Set(),
    sections: new Map(),
  }

  const uploads = new Map<Entry | undefined, Upload[]>()
  for (const upload of source.uploads ?? []) {
    if (!uploads.has(upload.owner)) uploads.set(upload.owner, [])
    uploads.get(upload.owner)!.push(upload)
  }
  const step = progress(placements.size, 'articles and pages')
  for (const entry of source.entries) {
    const placement = placements.get(entry)
    if (!placement) continue
    step()
    await importEntry(entry, placement, uploads.get(entry) ?? [], run)
  }
  if (report.isFailure) throw new Error(report.problems)
  const { documents } = writes
  const places = new Map([...placements].map(([{ place }, { id }]) => [id, place]))
  documents.forEach((document, at) => {
    const place = places.get(String(document._id).replace(/^drafts\./, '')) ?? ''
    documents[at] = withSectionLinks(document, run.sections, (text) => report.note(place, text))
  })

  const redirects = new Redirects(site, writes, report)
  named.write(writes, redirects, run.claims, report)
  for (const { from, to } of source.redirects ?? [])
    redirects.add(from, to, Boolean(options.publish))
  await storeUnusedUploads(uploads.get(undefined) ?? [], redirects, run)

  if (!options.dryRun && writes.documents.length + media.added.size > 0) {
    await writes.refuseIfChanged(dataset)
    await dataset.commit({ ...writes, replace: true, label: IMPORT_LABEL })
  }
  return report
}

function targetsAmong(placements: Map<Entry, Placement>, site: Site): Targets {
  const ids = new Map([...placements].map(([{ type }, { id, path }]) => [`${type}/${path}`, id]))
  return {
    idOf: (entry) => placements.get(entry)?.id,
    idAt: (type, path) => ids.get(`${type}/${path}`) ?? site.at(type, path)?.id,
  }
}

/** A brochure that no page links to may still be linked from mail or from other sites. */
async function storeUnusedUploads(
  uploads: Upload[],
  redirects: Redirects,
  { media, options, report, usedFiles }: Run,
): Promise<void> {
  const step = progress(uploads.length, 'other files')
  const unshown: string[] = []
  for (const { place, find } of uploads) {
    step()
    let location: FileLocation
    try {
      location = find()
    } catch (error) {
      report.note(place, describeError(error))
      continue
    }
    if (usedFiles.has(identityOf(location))) continue
    const addresses = location.oldAddresses ?? []
    let to = redirects.targetOf(addresses[0])
    if (!to) {
      const outcome = await media.store(location, kindAt(location))
      if ('problem' in outcome) report.note(place, leftOut([outcome.name], outcome.problem))
      else to = assetHref(outcome.assetId)
    }
    for (const from of addresses) if (to) redirects.add(from, to, Boolean(options.publish))
    if (to) unshown.push(place)
  }
  if (unshown.length === 0) return
  const text =
    'No post shows these, so they are private. If one was handed out by its URL, make it public in the Studio, under Files.'
  report.note('Uploads', [text, ...unshown].join('\n    '))
}
