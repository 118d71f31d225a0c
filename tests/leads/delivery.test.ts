import { createHmac } from 'node:crypto'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { HONEYPOT } from '@/model/leads/contact-form'
import { MAIL_FROM, MAIL_TO, MailServer } from '../support/mail'
import { pdfPages } from '../support/pdf'
import { Site } from '../support/site'
import {
  askReport,
  contact,
  deliveriesOf,
  leadFrom,
  leadsFrom,
  leadsOf,
  message,
  newLead,
  outboxEmptied,
  report,
} from './submit'
import { WEBHOOK_SECRET, WebhookServer } from './webhook-server'

let site: Site
let mail: MailServer
let webhook: WebhookServer
beforeAll(async () => {
  ;[mail, webhook] = await Promise.all([MailServer.start(), WebhookServer.start()])
  site = await Site.start({ LEAD_RATE_LIMIT: '0', ...mail.env, ...webhook.env })
})
afterEach(() => {
  mail.refusal = undefined
  webhook.status = 204
})
afterAll(async () => {
  await site.remove()
  await mail.stop()
  webhook.stop()
})

async function onlyMail(filter: { to: string; text?: string }) {
  await outboxEmptied(site)
  const mails = mail.find(filter)
  expect(mails).toHaveLength(1)
  return mails[0]!
}

const mailStateAt = async (headers: Headers) =>
  JSON.parse(await site.text(headers.get('report-status')!)).mail

const ownerMailAbout = (email: string) => onlyMail({ to: MAIL_TO, text: email })

describe('the owner’s mail', () => {
  test('is from the site, answers to the visitor, and holds the whole lead', async () => {
    const fields = {
      name: 'Łukasz Čech',
      company: 'Żubr & Söhne',
      phone: '555 0100',
      service: 'Red Team',
      page: '/services',
      message: 'Dzień dobry,\n.\nproszę o kontakt.',
    }
    const lead = await newLead(site, fields)
    const { from, replyTo, recipients, subject, text, user, greeting } = await ownerMailAbout(
      lead.email,
    )
    expect([user, greeting]).toEqual([MAIL_FROM, 'example.com'])
    expect(from?.value).toEqual([{ name: 'Example Security', address: MAIL_FROM }])
    expect(replyTo?.value).toEqual([{ name: 'Łukasz Čech', address: lead.email }])
    expect(recipients).toEqual([MAIL_TO])
    expect(subject).toBe('Message from Łukasz Čech: Red Team')
    for (const value of Object.values(fields)) expect(text).toContain(value)
    expect(text).toContain(`${site.url}/studio/inbox/${lead._id}`)
    expect((await deliveriesOf(site, lead))?.ownerMail).toMatchObject({
      state: 'sent',
      attempts: 1,
    })
  })

  test.each([
    ['Smith, Jane', 'Smith, Jane'],
    ['Jane\r\nBcc: joe@example.com', 'Jane Bcc: joe@example.com'],
    ['"Joe" <joe@example.com>, Jane', '"Joe" <joe@example.com>, Jane'],
    ['Čech, Łukasz <joe@example.com>', 'Čech, Łukasz <joe@example.com>'],
  ])('about %j has one Reply-To and no added header', async (typed, name) => {
    const { email } = await newLead(site, { name: typed, service: 'A\r\nCc: joe@example.com' })
    const { replyTo, recipients, headers } = await ownerMailAbout(email)
    expect(replyTo?.value).toEqual([{ name, address: email }])
    expect(recipients).toEqual([MAIL_TO])
    expect([headers.has('bcc'), headers.has('cc')]).toEqual([false, false])
  })

  test('can be answered to an address with an apostrophe and a tag', async () => {
    const { email } = await newLead(site, { email: "o'neil+x@example.co.uk" })
    expect((await ownerMailAbout(email)).replyTo?.value[0]?.address).toBe(email)
  })

  test('shows HTML as text', async () => {
    const typed = '<img src=x onerror=alert(1)><b>&amp;'
    const fields = { name: typed, company: typed, phone: typed, service: typed, message: typed }
    const { html, text } = await ownerMailAbout((await newLead(site, fields)).email)
    expect(html).toContain('&lt;img src=x onerror=alert(1)&gt;&lt;b&gt;&amp;amp;')
    expect(html).not.toMatch(/<img|<b>/)
    expect(text).toContain(typed)
  })

  test('goes once for a repeated key', async () => {
    const body = message()
    await contact(site, body, { 'Idempotency-Key': 'twice' })
    await ownerMailAbout(body.email)
    await contact(site, body, { 'Idempotency-Key': 'twice' })
    await ownerMailAbout(body.email)
    expect(webhook.callsFor(body.email)).toHaveLength(1)
  })

  test('is tried again after a refusal, whose reason is stored and not logged', async () => {
    mail.refusal = { code: 550, text: 'mailbox is full' }
    const lead = await newLead(site)
    await expect
      .poll(() => deliveriesOf(site, lead))
      .toMatchObject({
        ownerMail: { state: 'pending', reason: expect.stringContaining('mailbox is full') },
        webhook: { state: 'sent' },
      })
    mail.refusal = undefined
    await ownerMailAbout(lead.email)
    expect(site.output).toMatch(/outbox\.not-sent .*code="550"/)
    expect(site.output).not.toContain('@example')
  })
})

test.each([{ antispam: 'yes' }, { antispam: undefined }, { [HONEYPOT]: 'filled' }])(
  'a submission with %j is thanked, stored as spam and sent to nobody',
  async (fields) => {
    const [sent, asked] = [message(fields), report(fields)]
    expect((await contact(site, sent)).body).toEqual({ ok: true })
    expect((await askReport(site, asked)).body).toMatchObject({ ok: true, mail: 'queued' })
    await outboxEmptied(site)
    for (const { email } of [sent, asked]) {
      expect((await leadFrom(site, email)).status).toBe('spam')
      const told = [mail.find({ text: email }), mail.find({ to: email }), webhook.callsFor(email)]
      expect(told.flat()).toEqual([])
    }
  },
)

describe('the webhook', () => {
  test('is signed over the very bytes sent', async () => {
    const lead = await newLead(site, { name: 'Łukasz Čech', message: '日本語 🙂 "quoted"' })
    await outboxEmptied(site)
    const { headers, bytes, lead: sent } = webhook.callsFor(lead.email)[0]!
    const signature = createHmac('sha256', WEBHOOK_SECRET).update(bytes).digest('hex')
    expect(headers).toMatchObject({
      'x-signature-256': `sha256=${signature}`,
      'idempotency-key': lead._id,
    })
    expect(sent).toEqual({
      id: lead._id,
      receivedAt: lead._createdAt,
      kind: 'contact',
      name: 'Łukasz Čech',
      email: lead.email,
      message: '日本語 🙂 "quoted"',
      source: {},
      inboxUrl: `${site.url}/studio/inbox/${lead._id}`,
    })
  })

  test('is tried again after an error, and holds up no mail', async () => {
    webhook.status = 500
    const lead = await newLead(site)
    await expect
      .poll(() => deliveriesOf(site, lead))
      .toMatchObject({
        ownerMail: { state: 'sent' },
        webhook: { reason: 'The webhook answered 500' },
      })
    webhook.status = 200
    await ownerMailAbout(lead.email)
    expect((await deliveriesOf(site, lead))?.webhook?.state).toBe('sent')
  })
})

describe('a report', () => {
  test('is worked out by the server, stored, mailed as a PDF and told to the owner', async () => {
    const asked = report({ name: 'Buy Pills', total: 1, downtime: 1, company: 'pills.example' })
    const { body } = await askReport(site, asked)
    expect(body).toEqual({
      ok: true,
      mail: 'queued',
      url: expect.stringMatching(/^\/loss-calc-result\?employee_count=12&[\w=&]+&date=[\d-]{10}$/),
    })
    expect(await leadFrom(site, asked.email)).toMatchObject({
      kind: 'report',
      phone: asked.phone_number,
      total: 140_529.6,
      reportUrl: body.url,
      answers: { employee_count: 12, annual_revenue: 5_200_000, it_outsourced: true, nids: false },
    })

    const { subject, text, html, attachments, to, replyTo } = await onlyMail({ to: asked.email })
    const [pdf] = attachments
    expect(pdf).toMatchObject({
      filename: 'ransomware-cost-report.pdf',
      contentType: 'application/pdf',
    })
    const pdfText = (await pdfPages(pdf!.content)).join(' ')
    for (const part of [subject, text, html, pdfText]) {
      expect(part).toContain('$140,529.60')
      expect(part).not.toMatch(/pills|555-0100/i)
    }
    expect(text).toContain(site.url + body.url)
    expect(to).toMatchObject({ value: [{ name: '', address: asked.email }] })
    expect(replyTo?.value[0]?.address).toBe('hello@example.com')

    const owners = await ownerMailAbout(asked.email)
    expect(owners.subject).toBe('Ransomware report for Buy Pills: $140,529.60')
    expect(owners.text).toContain('Annual revenue: $5,200,000')
    expect(webhook.callsFor(asked.email)[0]?.lead).toMatchObject({ total: 140_529.6 })
  })

  test('goes to one mailbox three times a day, however it is spelled; every lead is kept', async () => {
    const spellings = ['limit', 'Limit+a', 'limit+b', 'LIMIT', 'limit+c'].map(
      (local) => `${local}@example.org`,
    )
    const ask = (email: string) => askReport(site, report({ email }), { 'Idempotency-Key': email })
    const outcomes = async () =>
      (await Promise.all(spellings.map(ask))).map(({ body }) => body.mail)
    const first = await outcomes()
    expect(first.toSorted()).toEqual(['limited', 'limited', 'queued', 'queued', 'queued'])
    expect(await outcomes()).toEqual(first)
    await outboxEmptied(site, 120_000)
    expect(mail.mails.filter(({ recipients }) => recipients[0]?.startsWith('limit'))).toHaveLength(
      3,
    )
    expect(mail.find({ to: MAIL_TO, text: 'Email: limit' })).toHaveLength(5)
    expect(await leadsFrom(site, 'limit@example.org')).toHaveLength(2)
  })

  test('is not tried again for an address that does not exist', async () => {
    mail.refusal = { code: 550, text: 'no such user' }
    const asked = report()
    const { headers } = await askReport(site, asked)
    await expect.poll(() => mailStateAt(headers)).toBe('refused')
    await expect
      .poll(async () => (await leadFrom(site, asked.email)).deliveries?.prospectMail)
      .toMatchObject({
        state: 'failed',
        attempts: 1,
        reason: expect.stringContaining('no such user'),
      })
  })

  test('is tried again when the refusal is about our relay, and is “sent” only once it is', async () => {
    mail.refusal = { code: 550, text: '5.7.1 Relaying denied' }
    const asked = report()
    const key = { 'Idempotency-Key': 'relay' }
    const { headers } = await askReport(site, asked, key)
    await expect.poll(() => mailStateAt(headers)).toBe('delayed')
    mail.refusal = undefined
    await onlyMail({ to: asked.email })
    expect(await mailStateAt(headers)).toBe('sent')
    const repeat = await askReport(site, asked, key)
    expect([headers, repeat.headers].map((each) => each.get('idempotent-replayed'))).toEqual([
      null,
      'true',
    ])
  })
})

test('two instances on one store mail each lead once', async () => {
  const other = await Site.start({
    ...site.env,
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: `${site.url}/lake`,
    SANITY_API_TOKEN: await site.token(),
  })
  try {
    // Either instance may claim a delivery, so this repeats until the second has claimed some.
    while (!other.output.includes('outbox.sent')) {
      const bodies = Array.from({ length: 30 }, () => message())
      // Each goes to both, as when a load balancer retries.
      const sendTo = (instance: Site) =>
        bodies.map((body) => contact(instance, body, { 'Idempotency-Key': body.email }))
      const answers = await Promise.all([site, other].flatMap(sendTo))
      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]))
      await outboxEmptied(site, 120_000)
      for (const { email } of bodies) {
        expect([mail.find({ text: email }).length, webhook.callsFor(email).length]).toEqual([1, 1])
      }
    }
  } finally {
    await other.remove()
  }
})

test('of two owners, the refused one is named and tried again, and the other is mailed once', async () => {
  const partner = 'partner@example.com'
  await site.restart({ MAIL_TO: `${MAIL_TO}, Pat <${partner}>` })
  mail.refusal = { code: 550, text: 'no such user', to: partner }
  const lead = await newLead(site)
  await expect
    .poll(async () => (await deliveriesOf(site, lead))?.ownerMail)
    .toMatchObject({
      state: 'pending',
      failedAt: expect.any(String),
      reason: expect.stringContaining(`The mail server refused ${partner}: 550`),
    })
  // As "Try again now" does, but with the mail server still refusing.
  const client = await leadsOf(site)
  await client
    .patch(lead._id)
    .set({ 'deliveries.ownerMail': { state: 'pending' } })
    .commit()
  await expect.poll(async () => (await deliveriesOf(site, lead))?.ownerMail?.reason).toBeDefined()
  mail.refusal = undefined
  await outboxEmptied(site)
  expect(mail.find({ text: lead.email }).map(({ recipients }) => recipients)).toEqual([
    [MAIL_TO],
    [partner],
  ])
})
