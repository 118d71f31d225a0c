import { setTimeout as sleep } from 'node:timers/promises'
import type { Site } from '../tests/support/site'
import { filledSite, pathOf, sizes, untilIndexed, type Size } from './filled-site'
import { inTurns, median, percentile, ratio, rounded, type Finding } from './finding'
import { requestsPerSecond, underLoad } from './requests'

const PUBLISHES = 100
const TARGET_MILLISECONDS = 250
const READS_AFTERWARDS = 10
const ROUNDS = 3
const SECONDS = 6

/** Sixteen articles from all over the list, and none that shows the one being published. */
const BUSY_PATHS = [
  ...['/', '/services', '/blog', '/contact'],
  ...Array.from({ length: 16 }, (_, at) => `/blog/${pathOf(10 * (at + 1))}`),
]

interface Publishing {
  milliseconds: number
  olderAfterwards: number
}

export async function publish(): Promise<Finding[]> {
  const usual = await indexedSite(sizes.usual)
  const findings = [
    delay('no load', await publishRepeatedly(usual, pathOf(0))),
    delay(
      'under load',
      await underLoad(`${usual.url}/blog/${pathOf(1)}`, () => publishRepeatedly(usual, pathOf(1))),
    ),
    await servingMeanwhile(usual),
  ]
  await usual.remove()
  const large = await indexedSite(sizes.large)
  findings.push(delay('at ten times the size', await publishRepeatedly(large, pathOf(0))))
  await large.remove()
  return findings
}

async function indexedSite(size: Size): Promise<Site> {
  const site = await filledSite(size)
  await untilIndexed(site)
  return site
}

async function publishRepeatedly(site: Site, id: string): Promise<Publishing[]> {
  const publishOnce = await publisher(site, id)
  const runs: Publishing[] = []
  while (runs.length < PUBLISHES) runs.push(await publishOnce())
  return runs
}

/** The rate over twenty pages while another article is published each second, and while none is. */
async function servingMeanwhile(site: Site): Promise<Finding> {
  const publishOnce = await publisher(site, pathOf(2))
  const publishes: Promise<Publishing>[] = []
  await requestsPerSecond(site.url, SECONDS, BUSY_PATHS)
  const rates = await inTurns([true, false], ROUNDS, async (isPublishing) => {
    // Each waits for the one before it, so that a visitor can see every version.
    const next = (): unknown =>
      publishes.push(Promise.resolve(publishes.at(-1)).then(() => publishOnce()))
    const timer = isPublishing ? setInterval(next, 1000) : undefined
    const rate = await requestsPerSecond(site.url, SECONDS, BUSY_PATHS)
    clearInterval(timer)
    await publishes.at(-1)
    return rate
  })
  const older = olderIn(await Promise.all(publishes))
  const measure = 'Requests over 20 pages with a publish each second, against none'
  const { result, target, holds } = ratio(measure, rates.map(median), 'a second', { least: 0.5 })
  return {
    measure,
    result: `${result}, ${older} older afterwards`,
    target: `${target}, none older`,
    holds: holds && older === 0,
  }
}

/** Each call is timed from sending the Studio's publish action until a visitor has read the new title. */
async function publisher(site: Site, id: string): Promise<() => Promise<Publishing>> {
  const client = await site.client()
  const article = await client.getDocument(id)
  const draftId = `drafts.${id}`
  const shown = async (): Promise<number> =>
    Number(/<h1>Version (\d+)/.exec(await site.text(`/blog/${id}`))?.[1] ?? 0)
  let version = 0
  return async () => {
    await client.create({
      ...article,
      _type: 'article',
      _id: draftId,
      title: `Version ${++version}`,
    })
    const started = performance.now()
    await client.action({ actionType: 'sanity.action.document.publish', draftId, publishedId: id })
    while ((await shown()) !== version) await sleep(2)
    const publishing = { milliseconds: performance.now() - started, olderAfterwards: 0 }
    for (let read = 0; read < READS_AFTERWARDS; read++)
      if ((await shown()) !== version) publishing.olderAfterwards++
    return publishing
  }
}

const timesOf = (runs: Publishing[]): number[] => runs.map(({ milliseconds }) => milliseconds)
const p95Of = (runs: Publishing[]): number => percentile(timesOf(runs), 0.95)
const olderIn = (runs: Publishing[]): number =>
  runs.reduce((sum, { olderAfterwards }) => sum + olderAfterwards, 0)

function delay(condition: string, runs: Publishing[]): Finding {
  const [p95, older] = [p95Of(runs), olderIn(runs)]
  return {
    measure: `Publish until a visitor sees it, ${condition}`,
    result: `p95 ${rounded(p95)} ms, median ${rounded(median(timesOf(runs)))} ms, ${older} older afterwards`,
    target: `p95 under ${TARGET_MILLISECONDS} ms, none older`,
    holds: p95 < TARGET_MILLISECONDS && older === 0,
  }
}
