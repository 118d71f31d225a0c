import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { SMTPServer } from 'smtp-server'
import { expect, onTestFinished, test } from 'vitest'
import { parseSettings } from '@/config/settings'
import { MAIL_FROM, MAIL_TO, MailServer } from '@/tests/support/mail'
import { describeFailure, refusesSender } from './smtp-reply'
import { MAIL_DEADLINES, MailTransport } from './transport'

const message = { from: MAIL_FROM, to: MAIL_TO, text: 'Hello' }
/** This reaches the test's own server, and is not known as a loopback address. */
const ELSEWHERE = '[::ffff:127.0.0.1]'

const transportTo = (SMTP_URL: string, deadlines = {}) =>
  new MailTransport(parseSettings({ SMTP_URL }).mail, 'https://example.com', {
    ...MAIL_DEADLINES,
    ...deadlines,
  })

const reasonOf = (exchange: Promise<unknown>) =>
  exchange.then(
    () => 'It worked',
    (error) => describeFailure(error, MAIL_FROM),
  )

async function mailServer() {
  const server = await MailServer.start()
  onTestFinished(() => server.stop())
  return server
}

/** Offers a sign-in but no TLS. With `stalls`, it never finishes its answer to EHLO. */
async function plainServer({ stalls = false } = {}) {
  const seen = { commands: [] as string[], open: 0, port: 0 }
  const server = createServer((socket) => {
    seen.open++
    socket.on('close', () => seen.open--).write('220 Hello\r\n')
    const lines = createInterface(socket).on('error', () => {})
    lines.on('line', async (line) => {
      seen.commands.push(line.split(' ')[0])
      if (!line.startsWith('EHLO')) return socket.write('502 Unknown\r\n')
      while (stalls && socket.writable) await sleep(20, socket.write('250-wait\r\n'))
      if (socket.writable) socket.write('250-Hello\r\n250 AUTH PLAIN\r\n')
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return Object.assign(seen, { port: (server.address() as AddressInfo).port })
}

test.each(['', '?requireTLS=false', '?ignoreTLS=true', '?opportunisticTLS=true'])(
  'no password goes to another machine without TLS, with the query "%s"',
  async (query) => {
    const { port, commands } = await plainServer()
    const transport = transportTo(`smtp://me:secret@${ELSEWHERE}:${port}${query}`)
    expect(await reasonOf(transport.send(message))).toContain('offers no TLS')
    expect(await reasonOf(transport.verify())).toContain('offers no TLS')
    expect(commands).toEqual(['EHLO', 'STARTTLS', 'EHLO', 'STARTTLS'])
  },
)

test.each(['smtp', 'smtps'])(
  '%s:// signs in over TLS, once the certificate is trusted',
  async (scheme) => {
    const overTls: boolean[] = []
    const server = new SMTPServer({
      secure: scheme === 'smtps',
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth({ username }, { secure }, done) {
        overTls.push(secure)
        done(null, { user: username })
      },
    }).on('error', () => {})
    const listening = server.listen(0, '127.0.0.1')
    await once(listening, 'listening')
    onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)))
    const url = `${scheme}://me:secret@${ELSEWHERE}:${(listening.address() as AddressInfo).port}`
    expect(await reasonOf(transportTo(url).send(message))).toContain('certificate')
    expect(await reasonOf(transportTo(url).verify())).toContain('certificate')
    const trusting = transportTo(`${url}?tls.rejectUnauthorized=false`)
    await trusting.verify()
    await trusting.send(message)
    expect(overTls).toEqual([true, true])
  },
)

test('a relay without a password, and a server on this machine, need no TLS', async () => {
  const server = await mailServer()
  await transportTo(`smtp://${ELSEWHERE}:${server.port}`).send(message)
  await transportTo(server.env.SMTP_URL).send(message)
  expect(server.mails.map(({ user }) => user || 'nobody')).toEqual(['nobody', MAIL_FROM])
})

test('a server that keeps saying "wait" misses the deadline, and is hung up on', async () => {
  const server = await plainServer({ stalls: true })
  const deadlines = { handOverSeconds: 0.3, checkSeconds: 0.3 }
  const transport = transportTo(`smtp://127.0.0.1:${server.port}`, deadlines)
  expect(await reasonOf(transport.send(message))).toContain('not take the mail within 0.3 seconds')
  expect(await reasonOf(transport.verify())).toContain('within 0.3 seconds')
  await expect.poll(() => server.open).toBe(0)
})

test('once the server has the mail, the longer deadline for its confirmation counts', async () => {
  const server = await mailServer()
  server.beforeConfirming = () => sleep(2100)
  await transportTo(server.env.SMTP_URL, { handOverSeconds: 2 }).send(message)
  server.beforeConfirming = () => new Promise(() => {})
  const impatient = transportTo(server.env.SMTP_URL, { confirmSeconds: 0.2 })
  expect(await reasonOf(impatient.send(message))).toContain('did not confirm')
})

test('all senders together have three mails under way at most', async () => {
  const server = await mailServer()
  const { promise: released, resolve } = deferred()
  server.beforeConfirming = () => released
  const sends = Array.from({ length: 5 }, () => transportTo(server.env.SMTP_URL).send(message))
  await expect.poll(() => server.mails.length).toBeGreaterThanOrEqual(3)
  await sleep(200)
  expect(server.mails).toHaveLength(3)
  resolve()
  await Promise.all(sends)
  expect(server.mails).toHaveLength(5)
})

function deferred() {
  let resolve: () => void
  return { promise: new Promise<void>((done) => (resolve = done)), resolve }
}

test.each([
  ['MAIL FROM', '553 5.7.1 Not yours', true],
  ['MAIL FROM', '530 5.7.0 Authentication required', false],
  ['RCPT TO', '553 5.7.1 <site@example.com>: Sender address rejected: not owned by user', true],
  ['RCPT TO', '550 5.1.1 No such user', false],
  ['DATA', '554 5.2.252 SendAsDenied; not allowed to send as site@example.com', true],
])('at %s, "%s" is about the sender: %s', (command, response, expected) => {
  expect(refusesSender({ command, response })).toBe(expected)
})
