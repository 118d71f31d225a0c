import lighthouse from 'lighthouse'
import { launchBrowser } from '../tests/support/browser'
import { weighPage } from '../tests/support/page-weight'
import { startEmptyNext } from '../tests/support/plain-next'
import { freePort, Site } from '../tests/support/site'
import { inTurns, median, rounded, type Finding } from './finding'

const PATHS = ['/', '/blog', '/blog/what-is-phishing']
const ROUNDS = 7
const MOST_POINTS_BEHIND = 3
const MOST_SCRIPT_KILOBYTES = 15
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo']

interface PageResult {
  path: string
  /** In the order of `CATEGORIES`. */
  scores: number[]
  kilobytes: number
}

/** Lighthouse's mobile scores and the weight of scripts, against an empty page of the same Next. */
export async function pages(): Promise<Finding[]> {
  const [site, empty, port] = await Promise.all([Site.start(), startEmptyNext(), freePort()])
  const browser = await launchBrowser([`--remote-debugging-port=${port}`])

  const urls = [empty.url, ...PATHS.map((path) => site.url + path)]
  const runs = await inTurns(urls, ROUNDS, async (url) => {
    const run = await lighthouse(url, { port, logLevel: 'silent' })
    return CATEGORIES.map((name) => Math.round(100 * (run?.lhr.categories[name]?.score ?? 0)))
  })
  const results: PageResult[] = []
  for (const [page, url] of urls.entries()) {
    results.push({
      path: new URL(url).pathname,
      scores: CATEGORIES.map((_, at) => median(runs[page]!.map((run) => run[at] ?? 0))),
      kilobytes: (await weighPage(browser, url)).gzippedBytes / 1000,
    })
  }
  await Promise.all([browser.close(), empty.stop(), site.remove()])
  const [floor, ...ours] = results
  return floor ? ours.flatMap((page) => compare(page, floor)) : []
}

function compare({ path, scores, kilobytes }: PageResult, floor: PageResult): Finding[] {
  const [floorScore = 0] = floor.scores
  const [score = 0, ...others] = scores
  return [
    {
      measure: `Lighthouse, \`${path}\``,
      result: `performance ${score} (empty page ${floorScore}); the others ${others.join(', ')}`,
      target: `within ${MOST_POINTS_BEHIND} points; 100`,
      holds: score >= floorScore - MOST_POINTS_BEHIND && others.every((each) => each === 100),
    },
    {
      measure: `Gzipped script, \`${path}\``,
      result: `${rounded(kilobytes - floor.kilobytes)} KB over the empty page's ${rounded(floor.kilobytes)} KB`,
      target: `at most ${MOST_SCRIPT_KILOBYTES} KB over`,
      holds: kilobytes - floor.kilobytes <= MOST_SCRIPT_KILOBYTES,
    },
  ]
}
