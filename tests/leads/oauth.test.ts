// A real SMTP server, and a stand-in for the token servers that answers as their docs say.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { parseSettings } from '@/config/settings'
import { MailTransport } from '@/mail/transport'
import { checkSetup } from '@/server/doctor/setup'
import { MAIL_FROM, MAIL_TO, MailServer } from '../support/mail'

afterEach(() => void vi.useRealTimers())

async function provider(env: object) {
  const mail = await MailServer.start()
  const requests: object[] = []
  const tokens = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)))
    requests.push(form)
    if (form.client_secret !== 'a~b+c=') {
      const error_description = 'AADSTS7000222: The keys are expired. Trace ID: 1'
      return response
        .writeHead(401)
        .end(JSON.stringify({ error: 'invalid_client', error_description }))
    }
    mail.accessToken = `token-${requests.length}`
    response.end(JSON.stringify({ access_token: mail.accessToken, expires_in: 3599 }))
  })
  await once(tokens.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(async () => void (await Promise.all([mail.stop(), tokens.close()])))
  const settings = parseSettings({
    // One mail for each connection, so that each signs in.
    SMTP_URL: `smtp://127.0.0.1:${mail.port}?maxMessages=1`,
    MAIL_FROM: `Firm <${MAIL_FROM}>`,
    SMTP_OAUTH_CLIENT_ID: 'app',
    SMTP_OAUTH_CLIENT_SECRET: 'a~b+c=',
    SMTP_OAUTH_TOKEN_URL: `http://127.0.0.1:${(tokens.address() as any).port}/token`,
    ...env,
  })
  const sender = (more = {}) => {
    const transport = new MailTransport({ ...settings.mail, ...more }, settings.siteUrl)
    return () => transport.send({ from: MAIL_FROM, to: MAIL_TO, text: 'Hello' })
  }
  return { mail, requests, settings, sender }
}

test.each([
  [
    'Microsoft 365',
    { SMTP_OAUTH_TENANT: 'firm' },
    { grant_type: 'client_credentials', scope: 'https://outlook.office365.com/.default' },
  ],
  [
    'Google Workspace',
    { SMTP_OAUTH_REFRESH_TOKEN: '1//a' },
    { grant_type: 'refresh_token', refresh_token: '1//a' },
  ],
])('%s: a token is fetched, reused and renewed before it expires', async (_, env, grant) => {
  const { mail, requests, sender } = await provider(env)
  const send = sender()
  await send()
  await send()
  expect(requests).toEqual([{ client_id: 'app', client_secret: 'a~b+c=', ...grant }])
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 55 * 60_000 })
  await send()
  expect([requests.length, ...mail.mails.map(({ user }) => user)]).toEqual([
    2,
    MAIL_FROM,
    MAIL_FROM,
    MAIL_FROM,
  ])
})

test('a user in SMTP_URL is the mailbox, and no token goes to another machine without TLS', async () => {
  const { mail, requests, sender } = await provider({ SMTP_OAUTH_TENANT: 'firm' })
  // This address reaches the test's server, and is not known as a loopback one.
  await expect(sender({ smtpUrl: `smtp://[::ffff:127.0.0.1]:${mail.port}` })()).rejects.toThrow(
    'STARTTLS',
  )
  expect(requests).toEqual([])
  await sender({ smtpUrl: `smtp://box%40example.com@127.0.0.1:${mail.port}` })()
  expect(mail.mails[0].user).toBe('box@example.com')
})

test('doctor gives the provider’s reason for a refused secret, and not the secret', async () => {
  const { settings } = await provider({
    SMTP_OAUTH_TENANT: 'firm',
    SMTP_OAUTH_CLIENT_SECRET: 'old',
  })
  const [{ problem, advice }] = await checkSetup(settings)
  expect(problem).toMatch(/gave no token: invalid_client: AADSTS7000222: The keys are expired\.$/)
  expect(advice).toContain('SMTP_OAUTH_')
})
