import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { CLIENT_ADDRESS_HEADER } from '@/config/headers'
import { Site } from '../support/site'
import {
  askReport,
  contact,
  filesHolding,
  leadFrom,
  leadsFrom,
  leadsOf,
  message,
  newLead,
  report,
  whileStoreCannotWrite,
} from './submit'

let site: Site
beforeAll(async () => {
  site = await Site.start({ LEAD_RATE_LIMIT: '0' })
})
afterAll(() => site.remove())

describe('a message', () => {
  test('is stored with where it came from, and without the form’s own state', async () => {
    const body = message({
      company: 'Acme',
      phone: '+44 20 7946 0000',
      page: '/services?utm=1',
      service: 'Social Engineering',
      loading: true,
      success: false,
      error: false,
      status: 'closed',
    })
    expect(await contact(site, body)).toMatchObject({ status: 200, body: { ok: true } })
    const { _id, _rev, _createdAt, _updatedAt, ...stored }: any = await leadFrom(site, body.email)
    expect(_id).toMatch(/^lead\.[0-9a-f]{32}$/)
    expect(stored).toEqual({
      _type: 'lead',
      kind: 'contact',
      status: 'new',
      name: 'Jane Doe',
      email: body.email,
      company: 'Acme',
      phone: '+44 20 7946 0000',
      message: 'Please call me.',
      source: { page: '/services', service: 'Social Engineering' },
      searchAs: '442079460000',
      deliveries: { ownerMail: { state: 'off' } },
    })
  })

  test.each([
    ['  Jane@Example.COM ', 'jane@example.com', 'Łukasz Čech'],
    ["o'neil+x@example.co.uk", "o'neil+x@example.co.uk", '山田 太郎'],
    ['józef@bücher.example', 'józef@bücher.example', 'محمد علي'],
  ])('from %j is accepted', async (email, clean, name) => {
    expect(await newLead(site, { email, name })).toMatchObject({ email: clean, name })
  })

  test('may be 10,000 characters in any script', async () => {
    const text = '🙂'.repeat(10_000)
    expect((await newLead(site, { message: text })).message).toBe(text)
  })

  test('sent five times at once with one key is one lead', async () => {
    const body = message()
    const send = () => contact(site, body, { 'Idempotency-Key': 'same' })
    const answers = await Promise.all(Array.from({ length: 5 }, send))
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200])
    expect(await leadsFrom(site, body.email)).toHaveLength(1)
  })

  test('is not lost when its key was used for other text, or when it has none', async () => {
    const body = message()
    await contact(site, body, { 'Idempotency-Key': 'reused' })
    await contact(site, { ...body, message: 'Corrected.' }, { 'Idempotency-Key': 'reused' })
    await contact(site, body)
    await contact(site, body)
    expect(await leadsFrom(site, body.email)).toHaveLength(4)
  })
})

describe('a refusal names its cause', () => {
  test.each([
    [{ name: ' ' }, 'body.name is required'],
    [{ email: undefined }, 'body.email is required'],
    [{ message: null }, 'body.message is required'],
    [{ email: 'jane@example' }, 'body.email is invalid'],
    [{ email: 'jane@example.com\r\nBcc: joe@example.com' }, 'body.email is invalid'],
    [{ name: 7 }, 'body.name must be text'],
    [{ company: ['Acme'] }, 'body.company must be text'],
    [{ message: { text: 'Hi' } }, 'body.message must be text'],
    [{ phone: '1'.repeat(201) }, 'body.phone is longer than 200 characters'],
    [{ message: 'a'.repeat(10_001) }, 'body.message is longer than 10,000 characters'],
  ])('%#: %j', async (fields, error) => {
    expect(await contact(site, message(fields))).toMatchObject({ status: 400, body: { error } })
  })

  test.each([
    [{ phone_number: '' }, 'body.phone_number is required'],
    [{ phone_number: '12345' }, 'body.phone_number is invalid'],
    [{ employee_count: undefined }, 'body.employee_count is required'],
    [{ employee_count: 0 }, 'body.employee_count must be at least 1'],
    [{ annual_revenue: '1.2M' }, expect.stringMatching(/^body\.annual_revenue /)],
    [{ median_salary: 1e7 + 1 }, expect.stringMatching(/^body\.median_salary /)],
    [{ nids: 'perhaps' }, expect.stringMatching(/^body\.nids /)],
  ])('for a report with %j', async (fields, error) => {
    expect(await askReport(site, report(fields))).toMatchObject({ status: 400, body: { error } })
  })

  describe.each(['/api/contact', '/api/report'])('at %s', (path) => {
    const big = JSON.stringify(message({ padding: 'a'.repeat(65 * 1024) }))
    test.each([
      ['broken JSON', () => '{"name":', 400, 'body is not valid JSON'],
      ['no body', () => '', 400, 'body is not valid JSON'],
      ['an array', () => '[]', 400, 'body must be a JSON object'],
      ['null', () => 'null', 400, 'body must be a JSON object'],
      ['Latin-1', () => Buffer.from('{"name":"é"}', 'latin1'), 400, 'body is not valid UTF-8'],
      ['65 KB', () => big, 413, 'body is larger than 64 KB'],
      [
        '65 KB with no stated length',
        () => new Blob([big]).stream(),
        413,
        'body is larger than 64 KB',
      ],
    ])('for %s', async (_, body, status, error) => {
      const headers = { 'Content-Type': 'application/json' }
      const init = { method: 'POST', headers, body: body(), duplex: 'half' }
      const response = await site.fetch(path, init)
      expect([response.status, await response.json()]).toEqual([status, { error }])
    })

    test('for another content type', async () => {
      const response = await site.fetch(path, { method: 'POST', body: JSON.stringify(message()) })
      expect(response.status).toBe(415)
      expect(await response.json()).toEqual({ error: 'Content-Type must be application/json' })
    })
  })
})

test('a store that cannot write gives 503, and the retry makes one lead', async () => {
  const [sent, asked] = [message(), report()]
  const key = { 'Idempotency-Key': 'retried' }
  const submit = async () =>
    [await contact(site, sent, key), await askReport(site, asked, key)].map(({ status }) => status)
  await whileStoreCannotWrite(site, async () => expect(await submit()).toEqual([503, 503]))
  expect(await submit()).toEqual([200, 200])
  await leadFrom(site, sent.email)
  await leadFrom(site, asked.email)
})

test('with no mail set up, the start-up text and the report’s answer say so', async () => {
  expect(site.output).toContain('nobody is being told')
  expect((await askReport(site, report())).body.mail).toBe('off')
})

test('a report has the visitor’s date, unless that cannot be today anywhere', async () => {
  const day = (offset: number) =>
    new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10)
  const dateFor = async (date: unknown) =>
    (await askReport(site, report({ date }))).body.url.slice(-10)
  const tomorrow = day(1)
  expect(await dateFor(tomorrow)).toBe(tomorrow)
  for (const date of [day(3), '2019-01-01', 'today', 7, undefined]) {
    const before = day(0)
    expect(await dateFor(date)).toBeOneOf([before, day(0)])
  }
})

test('a report’s status tells only what became of its mail, and nothing of other leads', async () => {
  const { headers } = await askReport(site, report({ phone_number: '202-555-0142\ufe0d' }))
  const status = await site.fetch(headers.get('report-status')!)
  expect(await status.json()).toEqual({ ok: true, mail: 'off' })
  expect(status.headers.get('cache-control')).toBe('no-store')
  for (const id of [(await newLead(site))._id, `lead.${'0'.repeat(32)}`, 'a,b', ''])
    expect((await site.fetch(`/api/report/status?id=${id}`)).status).toBe(404)
})

describe('a lead', () => {
  test('reaches no visitor, non-administrator, content export or log', async () => {
    const { _id, email } = await newLead(site, { name: 'Quentin Private', message: 'Confidential' })
    const paths = [
      'query/leads?query=*',
      `doc/leads/${_id}`,
      'listen/leads?query=*',
      `history/leads/transactions/${_id}`,
    ]
    for (const role of [undefined, 'editor', 'contributor', 'viewer']) {
      const headers = role ? { Authorization: `Bearer ${await site.token(role)}` } : undefined
      for (const path of paths) {
        const { status } = await site.fetch(`/lake/v2025-02-19/data/${path}`, { headers })
        expect([role, path, status]).toEqual([role, path, role ? 403 : 401])
      }
    }
    await site.cli(['export', 'content.tar.gz'])
    const archive = gunzipSync(readFileSync(join(site.folder, 'content.tar.gz')))
    expect([archive.includes('Example Security'), archive.includes(email)]).toEqual([true, false])
    expect(await site.text('/api/search?q=Quentin')).not.toContain('Quentin')
    expect(site.output).toContain(_id)
    expect(site.output).not.toMatch(/Quentin|Confidential|Jane|@example|127\.0\.0\.1/)
  })

  test('is in no file once it is erased, whatever was written to it before', async () => {
    const lead = await newLead(site, { name: 'Zebulon Erased', message: 'Zebulon '.repeat(1000) })
    const client = await leadsOf(site)
    await client.patch(lead._id).set({ note: 'Zebulon’s first note' }).commit()
    await client.patch(lead._id).set({ note: 'Another', status: 'closed' }).commit()
    expect(filesHolding(site, 'Zebulon')).not.toEqual([])
    await client.mutate([{ delete: { id: lead._id, purge: true } }])
    await expect.poll(() => filesHolding(site, 'Zebulon')).toEqual([])
    expect(filesHolding(site, lead.email)).toEqual([])
  })
})

describe('`leads export`', () => {
  test('writes every lead, newest first, to a private file', async () => {
    await newLead(site, { name: 'Łukasz Čech', message: '=1+1' })
    const count = await (await leadsOf(site)).fetch('count(*)')
    const { code, stdout } = await site.cli(['leads', 'export', 'leads.csv'])
    expect([code, stdout]).toEqual([0, `Wrote ${count} leads to leads.csv.\n`])
    const file = join(site.folder, 'leads.csv')
    const [headings, newest] = readFileSync(file, 'utf8').split('\r\n')
    expect(headings).toMatch(/^\ufeff"Received \(UTC\)","Kind","Status","Name"/)
    expect(newest).toMatch(/"Łukasz Čech".*"'=1\+1"/)
    expect(statSync(file).mode & 0o077).toBe(0)
  })

  test('names a file that it cannot write', async () => {
    const { code, stderr } = await site.cli(['leads', 'export', 'missing/leads.csv'])
    expect([code, stderr]).toEqual([1, expect.stringContaining('Cannot write missing/leads.csv')])
  })
})

describe('the rate limit', () => {
  const statusesFrom = async (addresses: string[]) => {
    const statuses = []
    for (const address of addresses) {
      const headers = {
        'X-Forwarded-For': address,
        'X-Real-IP': address,
        [CLIENT_ADDRESS_HEADER]: address,
      }
      statuses.push((await contact(site, message(), headers)).status)
    }
    return statuses
  }

  test('is shared by both routes, spares a retry, and takes no header’s word', async () => {
    await site.restart({ LEAD_RATE_LIMIT: '3' })
    const first = message()
    const sendFirst = async () => (await contact(site, first, { 'Idempotency-Key': 'k' })).status
    expect(await sendFirst()).toBe(200)
    expect(await statusesFrom(['192.0.2.1', '192.0.2.2', '192.0.2.3'])).toEqual([200, 200, 429])
    const { status, headers, body } = await askReport(site, report())
    expect([status, body.error]).toEqual([429, expect.stringContaining('too many submissions')])
    expect(Number(headers.get('retry-after'))).toSatisfy((seconds) => seconds > 0 && seconds <= 600)
    expect(await sendFirst()).toBe(200)
  })

  test('behind a proxy counts the address that the proxy saw', async () => {
    await site.restart({ LEAD_RATE_LIMIT: '1', TRUST_PROXY: '1' })
    const addresses = ['192.0.2.1', '192.0.2.2', '192.0.2.1', '192.0.2.9, 192.0.2.1']
    expect(await statusesFrom(addresses)).toEqual([200, 200, 429, 429])
  })
})
