import { listQuery, NO_FILTERS, select, selectCounts } from '@/studio/inbox/queries'
import type { Site } from '../tests/support/site'
import { filledSite, pathOf, sendLead, sizes, untilIndexed } from './filled-site'
import { inTurns, median, ratio, type Finding } from './finding'
import { send } from './requests'
import { digestOf } from '@/model/questionnaires/response'
import { invite } from '../tests/questionnaires/support'

const LINEAR = sizes.large.articles / sizes.usual.articles
const WARM_UPS = 3
const WORDS = ['phishing', 'backup', 'pasword', 'log retention', 'dns spoofing', 'risk']

interface Task {
  measure: string
  mostTimes: number
  rounds: number
  /** Runs before each measurement, and is not timed. */
  before?: (site: Site, at: number) => Promise<unknown>
  run: (site: Site, at: number) => Promise<unknown>
}

const retitle = async (site: Site, at: number): Promise<void> => {
  const client = await site.client()
  await client.patch(pathOf(0), { set: { title: `Retitled ${at}` } }).commit()
}

const responses = new Map<Site, Awaited<ReturnType<typeof invite>>>()

async function saveAnswer(site: Site, at: number): Promise<unknown> {
  if (!responses.has(site)) responses.set(site, await invite(site))
  const [before, text] = [at - 1, at].map((each) => [`Typed ${each}`])
  const changes = [{ field: 'ranges', values: text, seen: [digestOf(before)] }]
  return send(site.url + responses.get(site)!.api, 200, { changes })
}

/** Both are timed from the start of the process. */
async function firstSearch(site: Site): Promise<Finding> {
  await site.stop()
  const started = performance.now()
  await send((await site.start()).url)
  const page = performance.now() - started
  await untilIndexed(site)
  const times = [performance.now() - started, page]
  return ratio('First search against first page, at ten times the size', times, 'ms', { most: 2 })
}

const tasks: Task[] = [
  {
    measure: 'Cached page',
    mostTimes: 1.3,
    rounds: 1000,
    run: ({ url }) => send(`${url}/blog/${pathOf(0)}`),
  },
  { measure: 'Storing a lead', mostTimes: 1.3, rounds: 150, run: sendLead },
  { measure: 'Saving an answer', mostTimes: 1.3, rounds: 150, run: saveAnswer },
  {
    measure: 'Studio save',
    mostTimes: 1.3,
    rounds: 150,
    run: async (site, at) =>
      (await site.client()).action({
        actionType: 'sanity.action.document.edit',
        draftId: `drafts.${pathOf(1)}`,
        publishedId: pathOf(1),
        patch: { set: { title: `Typed ${at}` } },
      }),
  },
  {
    measure: 'Uncached article',
    mostTimes: 2,
    rounds: 100,
    run: ({ url }, at) => send(`${url}/blog/${pathOf(at + 2)}`),
  },
  {
    measure: 'Search',
    mostTimes: 2,
    rounds: 300,
    // The number makes each URL unique, which bypasses the response cache.
    run: ({ url }, at) =>
      send(`${url}/api/search?q=${encodeURIComponent(WORDS[at % WORDS.length] ?? '')}&${at}`),
  },
  {
    measure: 'Blog list after a publish',
    mostTimes: LINEAR,
    rounds: 10,
    before: retitle,
    async run(site, at) {
      while (!(await site.text('/blog')).includes(`Retitled ${at}<`));
    },
  },
  {
    measure: 'Inbox',
    mostTimes: LINEAR,
    rounds: 20,
    before: sendLead,
    async run(site) {
      const client = await site.client({ dataset: 'leads' })
      await Promise.all([
        client.fetch(selectCounts(NO_FILTERS).query),
        client.fetch(listQuery(select('new', NO_FILTERS), 51)),
      ])
    },
  },
  {
    measure: 'Start-up to the first page',
    mostTimes: LINEAR,
    rounds: 3,
    before: (site) => site.stop(),
    run: async (site) => send((await site.start()).url),
  },
]

/** Each task at ten times the usual size against the usual one, by medians, taken in turns. */
export async function scale(): Promise<Finding[]> {
  const sites = [await filledSite(sizes.usual), await filledSite(sizes.large)]
  // The `busy` part measures what indexing costs.
  await Promise.all(sites.map(untilIndexed))
  const findings: Finding[] = []
  const medians = new Map<Task['run'], number[]>()
  for (const { measure, mostTimes, rounds, before, run } of tasks) {
    const times = await inTurns(sites, WARM_UPS + rounds, async (site, round) => {
      await before?.(site, round)
      const started = performance.now()
      await run(site, round)
      return performance.now() - started
    })
    const [usual = 0, large = 0] = times.map((each) => median(each.slice(WARM_UPS)))
    medians.set(run, [usual, large])
    findings.push(
      ratio(`${measure}, at ten times the size`, [large, usual], 'ms', { most: mostTimes }),
    )
  }
  for (const [at, size] of ['usual size', 'ten times'].entries()) {
    const pair = [saveAnswer, sendLead].map((run) => medians.get(run)![at]!)
    findings.push(
      ratio(`Saving an answer against storing a lead, ${size}`, pair, 'ms', { most: 1.5 }),
    )
  }
  findings.push(await firstSearch(sites[1]!))
  await Promise.all(sites.map((site) => site.remove()))
  return findings
}
