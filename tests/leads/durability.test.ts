import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { databaseProblem } from '@/lake'
import { writeFiles } from '../commands/support'
import { Site } from '../support/site'
import { skipsSlowTests } from '../support/slow-test'
import { contact, leadsOf, message } from './submit'

const [COUNT, KILLS] = skipsSlowTests ? [60, 2] : [1000, 8]
const SEED = 1
const SENDERS = 6

test(`${COUNT} acknowledged leads and as many edits outlive commands that write and random kills`, async () => {
  const site = await Site.start({ LEAD_RATE_LIMIT: '0' })
  onTestFinished(() => site.remove())
  const content = (await site.client()).withConfig({ maxRetries: 0 })
  await content.create({ _id: 'drafts.edited', _type: 'note', edits: [], count: 0 })
  const acknowledged = { leads: [], edits: [], imports: [], tokens: [] } as Record<string, string[]>
  let serial = 0

  const sendLead = async () => {
    const body = message({ email: `${serial++}@example.org` })
    const answer = await contact(site, body).catch(() => undefined)
    if (answer?.status === 200) acknowledged.leads.push(body.email)
    else expect(site.process.killed, `A lead got ${answer?.status}`).toBe(true)
  }
  const edit = async () => {
    const text = `edit ${serial++}`
    try {
      await content.patch('drafts.edited').append('edits', [text]).inc({ count: 1 }).commit()
      acknowledged.edits.push(text)
    } catch (error) {
      if (!site.process.killed) throw error
    }
  }
  const run = async (...args: string[]) =>
    expect(await site.cli(args)).toMatchObject({ code: 0, stderr: '' })
  const importNotes = async () => {
    const ids = Array.from({ length: 50 }, () => `drafts.imported-${serial++}`)
    const lines = ids.map((_id) => JSON.stringify({ _id, _type: 'note', text: _id.repeat(200) }))
    writeFiles(site.folder, { 'notes.ndjson': lines.join('\n') })
    await run('import', 'notes.ndjson')
    acknowledged.imports.push(...ids)
  }
  const createToken = async () => {
    const name = `script-${serial++}`
    await run('token', 'create', name, '--role', 'viewer')
    acknowledged.tokens.push(name)
  }

  // Each command also resets the write-ahead log as it opens the store. They go on through the kills.
  let done = false
  const runCommands = async () => {
    while (!done) {
      await importNotes()
      await createToken()
    }
  }
  const killPoints = fc.sample(fc.noBias(fc.nat(COUNT - 1)), { seed: SEED, numRuns: KILLS - 1 })
  const delays = fc.sample(fc.noBias(fc.nat(30)), { seed: SEED, numRuns: KILLS })
  const serveAndKill = async () => {
    for (const [at, point] of [...killPoints.sort((a, b) => a - b), COUNT].entries()) {
      const server = site.process
      const keepWriting = async () => {
        while (!server.killed) await Promise.all([sendLead(), edit()])
      }
      const kill = async () => {
        const { leads, edits } = acknowledged
        while (Math.min(leads.length, edits.length) < point && !done) await sleep(5)
        await sleep(delays[at])
        await site.stop('SIGKILL')
      }
      await Promise.all([kill(), ...Array.from({ length: SENDERS }, keepWriting)])
      await site.start()
    }
  }
  await Promise.all([runCommands(), serveAndKill().finally(() => (done = true))])

  const { edits, count } = await content.getDocument('drafts.edited')
  const stored = {
    leads: await (await leadsOf(site)).fetch('*.email'),
    edits,
    imports: await content.fetch('*[_type == "note"]._id'),
    tokens: (await site.cli(['token', 'list'])).stdout.match(/script-\d+/g),
  }
  for (const [kind, values] of Object.entries(acknowledged)) {
    const found = new Set(stored[kind])
    expect(values.length, kind).toBeGreaterThan(0)
    expect(
      values.filter((value) => !found.has(value)),
      `lost ${kind}`,
    ).toEqual([])
    expect(found.size, `doubled ${kind}`).toBe(stored[kind].length)
  }
  expect(count).toBe(edits.length)
  await site.stop()
  expect(databaseProblem(site.dataDir)).toBeUndefined()
}, 600_000)
