import { Socket } from 'node:net'
import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer'
import pLimit from 'p-limit'
import { isLoopback } from '@/config/setting-rules'
import { greetingName, mailAddresses, type MailSettings } from './addresses'
import { accessTokens } from './oauth'

export const MAIL_DEADLINES = {
  /** To connect and sign in, when nothing is sent. */
  checkSeconds: 20,
  /** Until the server has the whole mail. Giving up before then cannot make a second copy. */
  handOverSeconds: 60,
  /** For its answer after that. It may be delivering already, so RFC 5321 (4.5.3.2.6) says to wait. */
  confirmSeconds: 600,
}

/** All mail of this process shares three connections, which is what Microsoft 365 allows a mailbox. */
const inTurn = pLimit(3)

export interface Rejection {
  recipient?: string
  response?: string
  responseCode?: number
}

export interface Sent {
  accepted?: string[]
  rejectedErrors?: Rejection[]
}

/** Talks to the mail server, signing in by password or by OAuth 2. Each exchange has its own connection. */
export class MailTransport {
  private readonly getToken

  constructor(
    private readonly mail: MailSettings,
    private readonly siteUrl: string,
    private readonly deadlines = MAIL_DEADLINES,
  ) {
    this.getToken = mail.oauth && accessTokens(mail.oauth)
  }

  send(message: SendMailOptions): Promise<Sent> {
    const { handOverSeconds, confirmSeconds } = this.deadlines
    return inTurn(async () => {
      const deadline = new Deadline(handOverSeconds, 'it did not take the mail')
      const transporter = this.transporter().use('stream', (mail, done) => {
        mail.message.processFunc((content) =>
          content.once('end', () => deadline.set(confirmSeconds, 'it did not confirm the mail')),
        )
        done()
      })
      return deadline.of(transporter.sendMail({ ...message, signal: deadline.signal }))
    })
  }

  /** Connects and signs in, and sends nothing. */
  async verify(): Promise<void> {
    const deadline = new Deadline(this.deadlines.checkSeconds, 'it did not finish answering')
    // `verify` takes no signal, so it is ended through its socket.
    const socket = new Socket()
    await deadline.of(this.transporter(socket).verify()).finally(() => socket.destroy())
  }

  private transporter(socket?: Socket): Transporter {
    const { mail, siteUrl, getToken } = this
    const url = new URL(mail.smtpUrl)
    // In the URL, because nodemailer lets a `requireTLS=false` there override its other options.
    if ((url.username || url.password || getToken) && !isLoopback(mail.smtpUrl))
      url.searchParams.set('requireTLS', 'true')
    return createTransport({
      url: url.href,
      socket,
      name: greetingName(mail, siteUrl),
      connectionTimeout: 10_000,
      greetingTimeout: 10_000,
      // This one measures only silence, and must not end the wait for the confirmation early.
      socketTimeout: 2 * this.deadlines.confirmSeconds * 1000,
      disableFileAccess: true,
      disableUrlAccess: true,
      ...(getToken && {
        auth: {
          type: 'OAuth2',
          // A user in SMTP_URL overrides this one.
          user: mailAddresses(mail, siteUrl).from.address,
          provisionCallback: (_user, renew, done) =>
            void getToken(renew).then(({ token, renewAt }) => done(null, token, renewAt), done),
        },
      }),
    })
  }
}

/** A time limit that can be replaced while it runs. */
class Deadline {
  private readonly controller = new AbortController()
  private timer?: NodeJS.Timeout
  readonly signal = this.controller.signal

  constructor(seconds: number, missed: string) {
    this.set(seconds, missed)
  }

  set(seconds: number, missed: string): void {
    clearTimeout(this.timer)
    const error = new Error(`${missed} within ${seconds} seconds`)
    const abort = (): void => this.controller.abort(Object.assign(error, { code: 'ETIMEDOUT' }))
    this.timer = setTimeout(abort, seconds * 1000).unref()
  }

  of<T>(work: Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.signal.addEventListener('abort', () => reject(this.signal.reason))
      work.then(resolve, (error) => reject(this.signal.reason ?? error))
    }).finally(() => clearTimeout(this.timer))
  }
}
