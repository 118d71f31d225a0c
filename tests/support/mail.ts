import { once } from 'node:events'
import { simpleParser, type ParsedMail } from 'mailparser'
import { SMTPServer } from 'smtp-server'
import { freePort } from './site'

export const MAIL_FROM = 'site@example.com'
export const MAIL_TO = 'owner@example.com'

const PASSWORD = 'p@ss#w:rd/%'

/** `user` is who signed in to send it, and `greeting` the name that they gave in EHLO. */
export type ReceivedMail = ParsedMail & {
  recipients: string[]
  raw: string
  user?: string
  greeting: string
}

/** A real SMTP server in this process, which keeps what it is sent. */
export class MailServer {
  readonly mails: ReceivedMail[] = []
  /** While it is set, every recipient, or only `to`, is refused with this answer. */
  refusal?: { code: number; text: string; to?: string }
  /** While it is set, the sender is refused. */
  refusesSender = false
  /** Runs once a mail has arrived, and before it is confirmed. */
  beforeConfirming?: () => Promise<unknown>
  /** The one OAuth 2 access token that it takes. */
  accessToken?: string
  private server?: SMTPServer

  private constructor(readonly port: number) {}

  /** Not listening yet, like a mail server that is down. */
  static async create() {
    return new MailServer(await freePort())
  }

  static async start() {
    return (await MailServer.create()).start()
  }

  /** The settings that make a site send its mail here. */
  get env() {
    const account = [MAIL_FROM, PASSWORD].map(encodeURIComponent).join(':')
    return { SMTP_URL: `smtp://${account}@127.0.0.1:${this.port}`, MAIL_FROM, MAIL_TO }
  }

  /** `text` is looked for in the subject and the plain-text body. */
  find({ to, text = '' }: { to?: string; text?: string }) {
    return this.mails.filter(
      (mail) =>
        (!to || mail.recipients.includes(to)) && `${mail.subject}\n${mail.text}`.includes(text),
    )
  }

  async start() {
    this.server = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      authOptional: true,
      allowInsecureAuth: true,
      authMethods: ['PLAIN', 'LOGIN', 'XOAUTH2'],
      onAuth: ({ method, username, password, accessToken }, _, done) => {
        const isRight =
          method === 'XOAUTH2' ? accessToken === this.accessToken : password === PASSWORD
        return isRight ? done(null, { user: username }) : done(new Error('Wrong password'))
      },
      disableReverseLookup: true,
      closeTimeout: 1,
      onMailFrom: (_address, _, done) =>
        done(
          this.refusesSender
            ? Object.assign(new Error('Not yours'), { responseCode: 553 })
            : undefined,
        ),
      onRcptTo: ({ address }, _, done) => {
        if (!this.refusal || (this.refusal.to ?? address) !== address) return done()
        const { code, text } = this.refusal
        done(Object.assign(new Error(`<${address}>: ${text}`), { responseCode: code }))
      },
      onData: async (stream, { envelope, user, hostNameAppearsAs: greeting }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address)
        const raw = Buffer.concat(await stream.toArray())
        this.mails.push({
          ...(await simpleParser(raw)),
          recipients,
          raw: raw.toString(),
          user,
          greeting,
        })
        await this.beforeConfirming?.()
        done()
      },
    })
    // A site that is killed leaves its connections half open.
    this.server.on('error', () => {})
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening')
    return this
  }

  async stop() {
    const { server } = this
    this.server = undefined
    if (server) await new Promise<void>((resolve) => server.close(resolve))
  }
}
