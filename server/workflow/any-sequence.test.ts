import fc from 'fast-check'
import { afterAll, expect, test, vi } from 'vitest'
import { lakeForFile } from '@/lake/testing/test-lake'
import { reviewOf, stepsOf } from '@/model/publishing/publication'
import { publicFrom, type Step } from '@/model/publishing/visibility'
import type { Request } from '@/model/publishing/workflow-requests'
import { preview } from '@/studio/workflow/commit'
import { deskAt, editor, iso, writer } from './testing/desk'

vi.mock('@/config/log', () => ({ log: () => {}, describeError: String }))
const { client } = await lakeForFile()
vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0) })
afterAll(() => vi.useRealTimers())

const HOUR = 3_600_000
// Few values, so that two things often fall on the same moment.
const hours = fc.integer({ min: 1, max: 6 })
const date = fc.oneof(fc.constant(-9), hours)
/** Picks one of the rows of the Scheduled list. */
const row = fc.nat(5)
const op = <Kind extends string, Fields>(
  kind: Kind,
  fields: { [K in keyof Fields]: fc.Arbitrary<Fields[K]> },
) => fc.record(fields, { noNullPrototype: true }).map((each) => ({ kind, ...(each as Fields) }))
/** `date` first edits the draft, and "same" keeps the date that it has. */
const edit = fc.oneof(fc.constant('same' as const), date)
const operation = fc.oneof(
  op('publish', { date: edit }),
  { weight: 3, arbitrary: op('schedule-change', { date: edit, hours }) },
  { weight: 2, arbitrary: op('schedule-take-down', { hours }) },
  { weight: 4, arbitrary: op('move', { row, hours }) },
  { weight: 2, arbitrary: op('cancel', { row }) },
  op('discard', { byWriter: fc.boolean() }),
  op('remove', {}),
  op('ask-for-review', { date: edit }),
  op('wait', { hours }),
  { weight: 2, arbitrary: op('downtime', { hours: fc.integer({ min: 1, max: 12 }) }) },
)

test('whatever editors do, nothing is public before the time shown, and what was shown happens', async () => {
  const met = new Set<string>()
  let count = 0
  const property = fc.asyncProperty(
    date,
    fc.array(operation, { minLength: 3, maxLength: 9, size: 'max' }),
    async (firstDate, operations) => {
      const desk = deskAt(client, `article-${++count}`)
      await desk.clear()
      /** What the editor has been told: the title that is public, and the steps to come. */
      let shown: string | null = null
      let promised: Step[] = []
      /** The date that each title was given, which no rule of the model may undercut. */
      const embargoes = new Map<string, number>()
      const everStored = new Set<unknown>()
      let askedFor = Infinity
      let wakesAt = Infinity

      async function check() {
        const now = Date.now()
        for (const { at, shows } of promised)
          if (at <= now) shown = (shows?.title as string) ?? null
        promised = promised.filter(({ at }) => at > now)
        const [visible, stored] = await Promise.all([desk.visible(), desk.read()])
        expect(visible).toBe(shown)
        if (visible) expect(embargoes.get(visible)).toBeLessThanOrEqual(now)
        // Uploads follow the pages.
        expect(Boolean(stored.live && publicFrom(stored.live) <= now)).toBe(Boolean(visible))
        expect(stored.records.filter((record) => 'failure' in record)).toEqual([])
        // The Scheduled list says what the last dialog said.
        const outline = (steps: Step[]) =>
          steps
            .filter(({ kind, shows }) => shows || kind === 'take-down')
            .map(({ at, shows, isCutOff }) => [iso(at), shows?.title, isCutOff])
        expect(outline(stepsOf(stored, now))).toEqual(outline(promised))
        everStored.add(stored.live?.title)
        if (reviewOf(stored)?.state === 'published') {
          expect([...everStored].some((title) => Number(title) >= askedFor)).toBe(true)
        }
      }

      /** The worker runs only when it has asked to, and is checked on either side of each step. */
      async function waitUntil(end: number) {
        while (Date.now() < end) {
          const edges = promised.flatMap(({ at }) => [at - 1, at]).filter((at) => at > Date.now())
          vi.setSystemTime(Math.min(end, wakesAt, ...edges))
          if (wakesAt <= Date.now()) wakesAt = await desk.work()
          await check()
        }
      }

      async function perform(each: (typeof operations)[number]) {
        const later = (count: number) => Date.now() + count * HOUR
        if (each.kind === 'wait') return waitUntil(later(each.hours))
        if (each.kind === 'downtime') {
          vi.setSystemTime(later(each.hours))
          met.add(`downtime over ${promised.filter(({ at }) => at <= Date.now()).length}`)
          // Pages are served after the first round.
          await desk.round()
          await check()
          wakesAt = await desk.work()
          return
        }
        let before = await desk.read()
        if ('date' in each) {
          const title = String(embargoes.size)
          const kept = Date.parse(String((before.draft ?? before.live)?.date)) || later(-9)
          embargoes.set(title, each.date === 'same' ? kept : later(each.date))
          await desk.write(title, embargoes.get(title)!)
          before = await desk.read()
        }
        const { live, draft } = before
        if (!live && each.kind === 'remove') return
        const at = 'hours' in each ? later(each.hours) : undefined
        const rows = stepsOf(before, Date.now())
        const step = 'row' in each ? rows[each.row % rows.length]?.kind : undefined
        if ('row' in each && !step) return
        const request = {
          kind: each.kind,
          version: draft,
          title: 'A',
          ...(at && { at: iso(at) }),
          ...(step && { step }),
          ...(each.kind === 'ask-for-review' && { note: '' }),
        } as Request
        const who = each.kind === 'ask-for-review' || Object(each).byWriter ? writer : editor
        if (preview(before, request, who).problem) return
        const keepsLink = draft && (each.kind === 'move' || each.kind.startsWith('schedule'))
        if (keepsLink) await desk.share()
        const { steps } = await desk.answer(request, who)
        met.add(`${each.kind} ${step ?? ''}`.trim())
        if (at) expect(steps.map((step) => step.at)).toContain(at)

        if (each.kind === 'publish') {
          await desk.act('publish')
          shown = steps.some(({ kind }) => kind === 'appear') ? null : (draft!.title as string)
        } else if (each.kind === 'remove') {
          await desk.act('unpublish')
          shown = null
        } else if (each.kind === 'ask-for-review') {
          askedFor = Number(draft!.title)
        } else if (each.kind === 'move') {
          const kinds = (steps: Step[]) => steps.map(({ kind }) => kind).sort()
          expect(kinds(steps)).toEqual(kinds(rows))
          if (step === 'appear') {
            expect(Math.min(...steps.filter(({ shows }) => shows).map((step) => step.at))).toBe(at)
            for (const [title, time] of embargoes) embargoes.set(title, Math.min(time, at!))
          }
        }
        promised = steps
        wakesAt = await desk.work()
        if (keepsLink) expect(await client.getDocument(`share.${before.id}`)).toBeDefined()
        await check()
      }

      await perform({ kind: 'publish', date: firstDate })
      for (const each of operations) await perform(each)
      await waitUntil(Math.max(Date.now(), ...promised.map(({ at }) => at)))
    },
  )
  await fc.assert(property, { seed: 27, numRuns: 50 })
  // The sequences must reach every kind of request, or the property would prove little.
  expect([...met]).toEqual(
    expect.arrayContaining([
      ...['publish', 'schedule-change', 'schedule-take-down', 'discard', 'remove'],
      ...['appear', 'change', 'take-down'].flatMap((each) => [`move ${each}`, `cancel ${each}`]),
      'downtime over 2',
    ]),
  )
}, 180_000)
