import { setTimeout as sleep } from 'node:timers/promises'
import type { Site } from '../tests/support/site'
import { filledSite, pathOf, publishPhoto, sendLead, sizes, untilIndexed } from './filled-site'
import { mean, millisecondsOf, ratio, rounded, type Finding } from './finding'
import { loads } from './loads'
import { send } from './requests'
import { residentMegabytes } from './resident-memory'

/** A load is repeated until this long has passed. */
const LEAST_MILLISECONDS = 10_000
const QUIET_MILLISECONDS = 5000
const SETTLE_MILLISECONDS = 2000
const PAUSE_MILLISECONDS = 50
const MOST_TIMES = 3
const MOST_MEGABYTES = 1024

const TASKS = ['Uncached page', 'New picture size', 'Lead'] as const
type Task = (typeof TASKS)[number]

interface Observed {
  milliseconds: Record<Task, number[]>
  megabytes: number
}

/** What a visitor meets, at ten times the usual size, under each load from one other client. */
export async function load(): Promise<Finding[]> {
  const site = await filledSite(sizes.large, { TRUST_PROXY: '1' })
  const picture = await publishPhoto(site)
  // Without an account, the sign-in page is another one.
  await site.addUser('administrator')
  await untilIndexed(site)
  const observe = observer(site, picture)
  await observe(() => sleep(QUIET_MILLISECONDS))

  const findings: Finding[] = []
  let round = 0
  for (const [name, run] of Object.entries(loads)) {
    const quiet = await observe(() => sleep(QUIET_MILLISECONDS))
    const loaded = await observe(async () => {
      const end = performance.now() + LEAST_MILLISECONDS
      while (performance.now() < end) await run({ site, picture, round: round++ })
    })
    findings.push(...TASKS.map((task) => timeOf(task, name, loaded, quiet)), {
      measure: `Memory of all processes during ${name}`,
      result: `${rounded(loaded.megabytes)} MB, from ${rounded(quiet.megabytes)} MB`,
      target: `under ${MOST_MEGABYTES} MB`,
      holds: loaded.megabytes < MOST_MEGABYTES,
    })
    await sleep(SETTLE_MILLISECONDS)
  }
  await site.remove()
  return findings
}

/** Compares means, because a median would hide one long stall. */
function timeOf(task: Task, name: string, loaded: Observed, quiet: Observed): Finding {
  const means = [loaded, quiet].map(({ milliseconds }) => mean(milliseconds[task]))
  const finding = ratio(`${task} during ${name}`, means, 'ms', { most: MOST_TIMES })
  const slowest = rounded(Math.max(...loaded.milliseconds[task]))
  return { ...finding, result: `${finding.result}; the slowest took ${slowest} ms` }
}

/** The visitor does each task in turn for as long as `during` takes. A refusal ends the benchmark. */
function observer(
  site: Site,
  picture: string,
): (during: () => Promise<unknown>) => Promise<Observed> {
  const tasks: Record<Task, (at: number) => Promise<unknown>> = {
    'Uncached page': (at) => send(`${site.url}/blog/${pathOf(at)}`),
    'New picture size': (at) =>
      send(`${picture}?w=${600 + (at % 40)}&h=${400 + Math.floor(at / 40)}&fit=crop`),
    Lead: (at) => sendLead(site, at),
  }
  let visits = 0
  return async (during) => {
    const observed: Observed = {
      milliseconds: { 'Uncached page': [], 'New picture size': [], Lead: [] },
      megabytes: 0,
    }
    let done = false
    const visit = async (): Promise<void> => {
      while (!done) {
        const at = ++visits
        for (const task of TASKS) {
          observed.milliseconds[task].push(await millisecondsOf(() => tasks[task](at)))
          await sleep(PAUSE_MILLISECONDS)
        }
      }
    }
    const watchMemory = async (): Promise<void> => {
      for (; !done; await sleep(250)) {
        const megabytes = await residentMegabytes(site.process?.pid ?? 0)
        observed.megabytes = Math.max(observed.megabytes, megabytes)
      }
    }
    await Promise.all([visit(), watchMemory(), during().finally(() => (done = true))])
    return observed
  }
}
