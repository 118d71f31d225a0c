import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Site } from '../tests/support/site'
import { filledSite, pathOf, sendLead, sizes, untilIndexed } from './filled-site'
import { millisecondsOf, percentile, ratio, rounded, type Finding } from './finding'
import { send } from './requests'
import { residentMegabytes } from './resident-memory'

const UPLOADS = 30
const UPLOAD_BYTES = 24 * 1024 * 1024
const QUIET_MILLISECONDS = 10_000
const MOST_TIMES = 3
const MOST_MEGABYTES = 1024

interface Observed {
  p99: number
  leads: number[]
  refused: number
  megabytes: number
}

/** What visitors meet, at ten times the usual size, while one person imports or uploads. */
export async function busy(): Promise<Finding[]> {
  const site = await filledSite(sizes.large)
  await run(site, 'export', 'content.tar.gz')
  const token = await site.token()
  const bytes = randomBytes(UPLOAD_BYTES)
  await untilIndexed(site)
  await observe(site, () => sleep(QUIET_MILLISECONDS / 2))
  const usual = await observe(site, () => sleep(QUIET_MILLISECONDS))
  const loads = {
    [`${UPLOADS} uploads of 24 MB`]: () =>
      Promise.all(Array.from({ length: UPLOADS }, (_, at) => upload(site, token, at, bytes))),
    'an import': () => run(site, 'import', 'content.tar.gz', '--replace'),
  }
  const findings: Finding[] = []
  for (const [name, load] of Object.entries(loads)) {
    const { p99, leads, refused, megabytes } = await observe(site, load)
    findings.push(
      {
        measure: `Leads during ${name}`,
        result: `${refused} of ${leads.length} refused; the slowest took ${rounded(Math.max(...leads))} ms`,
        target: 'none refused',
        holds: refused === 0,
      },
      pagesDuring(name, p99, usual),
      {
        measure: `Memory of the server's processes during ${name}`,
        result: `${rounded(megabytes)} MB, from ${rounded(usual.megabytes)} MB`,
        target: `under ${MOST_MEGABYTES} MB`,
        holds: megabytes < MOST_MEGABYTES,
      },
    )
  }
  findings.push(await indexing(site, usual))
  await site.remove()
  return findings
}

async function indexing(site: Site, usual: Observed): Promise<Finding> {
  await site.restart()
  await send(`${site.url}/blog/${pathOf(0)}`)
  const started = performance.now()
  const { p99 } = await observe(site, () => untilIndexed(site))
  const seconds = rounded((performance.now() - started) / 1000)
  const finding = pagesDuring('indexing', p99, usual)
  return { ...finding, result: `${finding.result}; search is ready after ${seconds} s` }
}

function pagesDuring(name: string, p99: number, usual: Observed): Finding {
  return ratio(`Cached page's p99 during ${name}`, [p99, usual.p99], 'ms', { most: MOST_TIMES })
}

/** Asks for a page, sends leads and samples memory for as long as `load` takes. */
async function observe(site: Site, load: () => Promise<unknown>): Promise<Observed> {
  let done = false
  const sample = async (pause: number, measure: () => Promise<number>): Promise<number[]> => {
    const samples: number[] = []
    for (; !done; await sleep(pause)) samples.push(await measure())
    return samples
  }
  let refused = 0
  const lead = (): Promise<unknown> => sendLead(site, Date.now()).catch(() => refused++)
  const [pages, leads, memory] = await Promise.all([
    sample(5, () => millisecondsOf(() => send(`${site.url}/blog/${pathOf(0)}`))),
    sample(250, () => millisecondsOf(lead)),
    sample(250, () => residentMegabytes(site.process?.pid ?? 0)),
    load().finally(() => (done = true)),
  ])
  return { p99: percentile(pages, 0.99), leads, refused, megabytes: Math.max(...memory) }
}

async function run(site: Site, ...args: string[]): Promise<void> {
  const { code, stderr } = await site.cli(args)
  if (code !== 0) throw new Error(stderr)
}

async function upload(site: Site, token: string, at: number, bytes: Buffer): Promise<void> {
  const sending = request(`${site.url}/lake/v1/assets/files/production`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
  })
  // The number makes each file a different one.
  sending.write(String(at))
  const [response] = await once(sending.end(bytes), 'response')
  if (response.resume().statusCode !== 200) throw new Error(`An upload got ${response.statusCode}.`)
}
