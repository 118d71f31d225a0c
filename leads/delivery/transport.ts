import { createTransport, type Transporter } from 'nodemailer'
import { isLoopback } from '@/config/setting-rules'
import { greetingName, mailAddresses, type MailSettings } from './addresses'
import { accessTokens } from './oauth'

/** Connections to the mail server, which sign in by password or by OAuth 2. */
export function createMailTransport(
  mail: MailSettings,
  siteUrl: string,
  { maxConnections = 1, socketTimeout = 60_000 } = {},
): Transporter {
  const { smtpUrl, oauth } = mail
  const getToken = oauth && accessTokens(oauth)
  return createTransport({
    url: smtpUrl,
    name: greetingName(mail, siteUrl),
    pool: true,
    maxConnections,
    // The callers do the retrying, and record why.
    maxRequeues: 0,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout,
    disableFileAccess: true,
    disableUrlAccess: true,
    ...(getToken && {
      // An access token opens the whole mailbox, so it never crosses a network unencrypted.
      requireTLS: !isLoopback(smtpUrl),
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
