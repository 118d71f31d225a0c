import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { filesHolding, leadFrom, leadsOf, newAddress } from '../leads/submit'
import { MailServer } from '../support/mail'
import { pdfPages } from '../support/pdf'
import { Site } from '../support/site'
import { invite, scope } from './support'

let site: Site
let mail: MailServer
beforeAll(async () => {
  mail = await MailServer.start()
  site = await Site.start({ ...mail.env, LEAD_RATE_LIMIT: '0' })
  await (await site.client()).create(scope)
  await vi.waitUntil(async () => (await site.fetch('/form/scope')).ok, 30_000)
})
afterAll(async () => {
  await site.remove()
  await mail.stop()
})

const send = (answers: unknown, email = newAddress(), path = 'scope') =>
  site.fetch(`/api/form/${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ name: 'Una', email, antispam: 'no-spam', answers }),
  })

test('a program’s answers become a lead, whose mail carries none of them', async () => {
  const email = newAddress()
  const response = await send(
    { ranges: '=Сеть 198.51.100.0/24 漢', cloud: false, provider: 'hidden' },
    email,
  )
  expect(await response.json()).toEqual({ ok: true })
  const lead = await leadFrom(site, email)
  expect(lead).toMatchObject({ kind: 'questionnaire', status: 'new', progress: 'finished' })
  expect(JSON.stringify(lead.entries)).not.toContain('hidden')
  await expect.poll(() => mail.find({ text: email })).toHaveLength(1)
  expect(mail.find({ text: email })[0].raw).not.toContain('198.51')
  const pdf = await site.fetch(response.headers.get('Receipt')!)
  const [text] = await pdfPages(new Uint8Array(await pdf.arrayBuffer()))
  expect(text).toContain('=Сеть 198.51.100.0/24')
  expect(text).toMatch(/characters/)
})

test.each([
  [{}, 'body.answers.ranges is required'],
  [{ ranges: 'a', cloud: 'yes' }, 'body.answers.cloud must be true or false'],
  [{ ranges: 'a', diagram: 'a.png' }, 'body.answers.diagram must be sent through a personal link'],
  [{ ranges: 'a'.repeat(10_001) }, 'body.answers.ranges is longer than 10,000 characters'],
])('bad answers %# are refused', async (answers, error) => {
  const response = await send(answers)
  expect([response.status, await response.json()]).toEqual([400, { error }])
})

test('a questionnaire by invitation shows no question and takes no answer', async () => {
  await (
    await site.client()
  ).create({ ...scope, _id: 'closed', invitedOnly: true, path: { current: 'closed' } })
  await expect.poll(async () => (await site.fetch('/form/closed')).status).toBe(200)
  expect(await site.text('/form/closed')).not.toContain('IP ranges')
  expect((await send({ ranges: 'a' }, undefined, 'closed')).status).toBe(404)
})

test('a link opens only its own answers, and only while it lasts', async () => {
  const [una, other, expired] = [await invite(site), await invite(site), await invite(site, -1)]
  const opened = await site.fetch(una.href)
  expect(opened.headers.get('referrer-policy')).toBe('no-referrer')
  expect((await una.stored()).progress).toBe('invited')
  await una.save('ranges', 'una-only')
  expect(await site.text(una.href)).toContain('una-only')
  for (const path of [una.href, `${una.api}/pdf`].map((each) =>
    each.replace(una.secret, other.secret),
  ))
    expect(await site.text(path)).not.toMatch(/una-only|%PDF/)
  expect((await expired.save('ranges', 'a')).status).toBe(404)
  await (await leadsOf(site)).patch(una.id).set({ links: [] }).commit()
  expect(await site.text(una.href)).not.toContain('una-only')
  expect([filesHolding(site, una.secret), site.output.includes(una.secret)]).toEqual([[], false])
})

test('a file is a download for those who read leads, and for nobody else', async () => {
  const una = await invite(site)
  const { files } = await una.upload('net.html', '<script>secret diagram</script>')
  const path = `/lake/files/local/leads/${files[0].asset._ref.replace(/^file-(.*)-(\w+)$/, '$1.$2')}`
  const as = async (role: string) => ({
    headers: { Authorization: `Bearer ${await site.token(role)}` },
  })
  const download = await site.fetch(path, await as('sales'))
  expect(await download.text()).toContain('secret diagram')
  expect(download.headers.get('content-disposition')).toMatch(/^attachment/)
  for (const init of [undefined, await as('editor'), await as('viewer')]) {
    expect(await site.text(path, init)).not.toContain('secret diagram')
    expect(await site.text(`/lake/v1/data/doc/leads/${una.id}`, init)).not.toContain('net.html')
  }
  expect((await una.upload('large.bin', new Uint8Array(25 * 2 ** 20 + 1))).refusal).toBe(
    'fileTooLarge',
  )
  expect((await una.stored()).files).toHaveLength(1)
})

test('every acknowledged answer outlasts a kill, also from people who save at once', async () => {
  const una = await invite(site)
  const acknowledged: string[] = []
  const saves = Array.from({ length: 30 }, async (_, at) => {
    const response = await una.save(`systems.row${at}.host`, `host-${at}`).catch(() => undefined)
    if (response?.ok && acknowledged.push(`host-${at}`) === 10) await site.stop('SIGKILL')
  })
  await Promise.all(saves)
  await site.start()
  expect(acknowledged.length).toBeGreaterThanOrEqual(10)
  expect((await una.stored()).entries.flatMap(({ values }) => values)).toEqual(
    expect.arrayContaining(acknowledged),
  )
})

test('a backup brings back unfinished answers and files, but no link', async () => {
  const una = await invite(site)
  await una.save('ranges', 'half done')
  await una.upload('net.txt', 'backed-up diagram')
  const file = `${site.folder}/site.backup`
  expect((await site.cli(['backup', file])).code).toBe(0)
  const copy = await Site.create()
  try {
    expect((await copy.cli(['restore', file])).code).toBe(0)
    await copy.start()
    const restored = await (
      await leadsOf(site)
    )
      .withConfig({ apiHost: `${copy.url}/lake` })
      .getDocument(una.id)
    expect(restored).toMatchObject({ entries: [{ values: ['half done'] }], links: [] })
    expect(filesHolding(copy, 'backed-up diagram')).toHaveLength(1)
  } finally {
    await copy.remove()
  }
})

test('an upgrade gives questions to a starter questionnaire, unless someone has edited it', async () => {
  // As version 0.2.0 stored it.
  const unedited = {
    _id: 'form-onboarding',
    _type: 'externalForm',
    name: 'Client Onboarding',
    path: { _type: 'slug', current: 'onboarding' },
    intro: 'Who you are, and who we should talk to while we work together.',
    form_url: 'https://forms.example.com/onboarding',
    height: 1000,
  }
  const edited = {
    ...unedited,
    _id: 'form-technical-questionnaire',
    path: { current: 'own' },
    name: 'Our own',
  }
  const client = await site.client()
  await client.transaction().createOrReplace(unedited).createOrReplace(edited).commit()
  await site.restart()
  await expect
    .poll(() =>
      client.fetch('*[_id in $ids] | order(_id) { form_url, "asks": defined(sections) }', {
        ids: [unedited._id, edited._id],
      }),
    )
    .toEqual([
      { form_url: null, asks: true },
      { form_url: edited.form_url, asks: false },
    ])
})
