import lighthouse from 'lighthouse'
import { launchBrowser } from '../tests/support/browser'
import { weighPage } from '../tests/support/page-weight'
import { startEmptyNext } from '../tests/support/plain-next'
import { freePort } from '../tests/support/site'
import { startSite } from './filled-site'
import { inTurns, median, rounded, type Finding } from './finding'

const ARTICLE = '/blog/what-is-phishing'
const ARTICLE_KILOBYTES = 65
const READING_PATHS = [ARTICLE, '/privacy']
const REACT_PATHS = ['/', '/services', '/blog', '/contact']
const ROUNDS = 5
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo']
const AUDITS = ['total-blocking-time', 'cumulative-layout-shift']

/** Lighthouse's mobile scores and the weight of pages, against an empty page of the same Next. */
export async function pages(): Promise<Finding[]> {
  const [site, empty, port] = await Promise.all([startSite(), startEmptyNext(), freePort()])
  const browser = await launchBrowser([`--remote-debugging-port=${port}`])

  const paths = [...READING_PATHS, ...REACT_PATHS]
  const urls = [empty.url, ...paths.map((path) => site.url + path)]
  const runs = await inTurns(urls, ROUNDS, async (url) => {
    const { categories, audits } = (await lighthouse(url, { port, logLevel: 'silent' }))!.lhr
    return [
      ...CATEGORIES.map((name) => Math.round(100 * (categories[name]?.score ?? 0))),
      ...AUDITS.map((name) => audits[name]?.numericValue ?? NaN),
    ]
  })
  const [floor = [], ...results] = runs.map((rounds) =>
    [...CATEGORIES, ...AUDITS].map((_, at) => median(rounds.map((run) => run[at] ?? NaN))),
  )
  const [emptyWeight, ...weights] = (
    await inTurns(urls, 1, (url) => weighPage(browser, url))
  ).flat()
  await Promise.all([browser.close(), empty.stop(), site.remove()])

  const kilobytes = weights[0]!.bytesWithoutPictures / 1000
  return [
    {
      measure: 'An article without its pictures',
      result: `${rounded(kilobytes)} KB`,
      target: `at most ${ARTICLE_KILOBYTES} KB`,
      holds: kilobytes <= ARTICLE_KILOBYTES,
    },
    ...paths.flatMap((path, at) =>
      READING_PATHS.includes(path)
        ? forReading(path, results[at]!, weights[at]!.allScriptBytes)
        : withReact(
            path,
            results[at]!,
            floor[0]!,
            weights[at]!.gzippedBytes - emptyWeight!.gzippedBytes,
          ),
    ),
  ]
}

function forReading(path: string, results: number[], scriptBytes: number): Finding[] {
  const scores = results.slice(0, CATEGORIES.length)
  const [blocking = NaN, shift = NaN] = results.slice(CATEGORIES.length)
  return [
    {
      measure: `Lighthouse, \`${path}\``,
      result: `${scores.join(', ')}; blocking time ${rounded(blocking)} ms, layout shift ${rounded(shift)}`,
      target: '100 in all four; 0, 0',
      holds: scores.every((each) => each === 100) && blocking === 0 && shift === 0,
    },
    {
      measure: `Gzipped script, inline too, \`${path}\``,
      result: `${rounded(scriptBytes / 1000)} KB`,
      target: 'at most 4 KB',
      holds: scriptBytes <= 4000,
    },
  ]
}

function withReact(path: string, results: number[], floor: number, bytesOver: number): Finding[] {
  const [score = 0, ...others] = results.slice(0, CATEGORIES.length)
  return [
    {
      measure: `Lighthouse, \`${path}\``,
      result: `performance ${score} (empty page ${floor}); the others ${others.join(', ')}`,
      target: 'no lower; 100',
      holds: score >= floor && others.every((each) => each === 100),
    },
    {
      measure: `Gzipped script files, \`${path}\``,
      result: `${rounded(bytesOver / 1000)} KB over the empty page's`,
      target: 'at most 15 KB over',
      holds: bytesOver <= 15_000,
    },
  ]
}
