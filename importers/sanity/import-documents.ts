// Imports documents that are already in Sanity's format.
import { isAsset } from '@/lake'
import { pageTypes } from '@/model/urls/routed-types'
import { counted } from '@/model/counted'
import { withDataset } from '@/server/store/datasets/with-dataset'
import { withRehearsalDataset } from '../common/open-dataset'
import { describeCounts, type Content } from './content'
import { importContent, type ImportOptions } from './import-content'

const SHOWN_TYPES = [...pageTypes, 'settings', 'series', 'redirect']

/** Returns the report. */
export async function importDocuments(
  content: Content,
  options: ImportOptions & { dryRun?: boolean },
): Promise<string> {
  const { prune, dryRun } = options
  // A failed export can leave an empty file, which with --prune would delete everything.
  if (content.documents.length === 0) throw new Error('There is no document in the file.')
  const types = content.documents.flatMap(({ document }) =>
    isAsset(document) ? [] : document._type,
  )
  const unknown = [...new Set(types)].filter((type) => !SHOWN_TYPES.includes(type)).sort()
  const warning =
    unknown.length > 0 &&
    `The site cannot show documents of these types: ${unknown.join(', ')}. Its own are in docs/reference/documents.md.`
  const isAnyShown = types.some((type) => SHOWN_TYPES.includes(type))
  if (prune && !isAnyShown) {
    throw new Error(`${warning || 'There are only assets.'}\n--prune would leave the site blank.`)
  }

  const open = dryRun ? withRehearsalDataset : withDataset
  const imported = await open((dataset) => importContent(dataset, content, options))
  const [brought, deleted] = dryRun ? ['Would import', 'Would delete'] : ['Imported', 'Deleted']
  return [
    `${brought} ${describeCounts(imported)}.`,
    imported.others > 0 &&
      `${prune ? deleted : 'Kept'} ${counted(imported.others, 'other document')}.`,
    // A script may well keep types of its own beside the site's.
    (prune || dryRun || !isAnyShown) && warning,
    dryRun && 'This was a dry run, so nothing was written.',
  ]
    .filter(Boolean)
    .join('\n')
}
