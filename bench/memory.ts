import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { limits } from '@/lake/limits'
import { NO_FILTERS, selectCounts } from '@/studio/inbox/queries'
import { filledSite, pathOf, publishPhoto, sizes, type Size } from './filled-site'
import { rounded, type Finding } from './finding'
import { repeat, send } from './requests'
import { residentMegabytes } from './resident-memory'

const MB = 1024 * 1024
const REQUESTS = 50_000
const IMAGE_SIZES = 2000
const STAGES = 10
/** Memory counts as level if the second half's peak is within this factor of the first half's. */
const LEVEL = 1.1

interface Flood {
  /** The peaks of the two halves, in megabytes. */
  early: number
  late: number
  diskGrowth: number
}

export async function memory(): Promise<Finding[]> {
  // Nothing here is timed, so the sites can run at once.
  const [usual, large] = await Promise.all([flood(sizes.usual), flood(sizes.large)])
  return [...findingsOf(usual, 'usual size', 512), ...findingsOf(large, 'ten times', 1024)]
}

async function flood(size: Size): Promise<Flood> {
  const site = await filledSite(size)
  const photo = await publishPhoto(site)
  // First use the site normally: read articles, build the search index and open the inbox.
  await repeat(150, (at) => send(`${site.url}/blog/${pathOf(at)}`), 2)
  await send(`${site.url}/api/search?q=phishing`)
  await (await site.client({ dataset: 'leads' })).fetch(selectCounts(NO_FILTERS).query)
  const diskBefore = bytesIn(site.dataDir) + bytesIn('.next')

  const junk: ((at: number) => Promise<unknown>)[] = [
    (at) => send(`${site.url}/unknown-${at}`, 404),
    (at) => send(`${site.url}/blog/unknown-${at}`, 404),
    (at) => send(`${site.url}/blog/${pathOf(0)}?campaign=${at}`),
    (at) => send(`${site.url}/api/search?q=word${at}`),
  ]
  const samples: number[] = []
  for (let stage = 0; stage < STAGES; stage++) {
    await repeat(REQUESTS / STAGES, (at) => junk[at % junk.length]!(at * STAGES + stage))
    await repeat(
      IMAGE_SIZES / STAGES,
      (at) => send(`${photo}?w=${100 + at}&h=${100 + stage}&fit=crop`),
      4,
    )
    samples.push(await residentMegabytes(site.process?.pid ?? 0))
  }
  const diskGrowth = bytesIn(site.dataDir) + bytesIn('.next') - diskBefore
  await site.remove()

  const early = Math.max(...samples.slice(0, STAGES / 2))
  const late = Math.max(...samples.slice(STAGES / 2))
  return { early, late, diskGrowth }
}

function findingsOf(
  { early, late, diskGrowth }: Flood,
  name: string,
  mostMegabytes: number,
): Finding[] {
  return [
    {
      measure: `Memory of all processes, ${name}`,
      result: `${rounded(early)} MB in the first half, ${rounded(late)} MB in the second`,
      target: `level, under ${mostMegabytes} MB`,
      holds: late <= early * LEVEL && Math.max(early, late) < mostMegabytes,
    },
    {
      measure: `Growth on disk, ${name}`,
      result: `${rounded(diskGrowth / MB)} MB`,
      target: `within the image cache's ${limits.imageCacheBytes / MB} MB`,
      holds: diskGrowth <= limits.imageCacheBytes,
    },
  ]
}

function bytesIn(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).reduce(
    (sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  )
}
