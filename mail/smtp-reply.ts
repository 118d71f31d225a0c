// What a mail server's refusal means, and how to say it.
import { describeError } from '@/platform/errors'
import type { Rejection } from './transport'

/** Enhanced status codes (RFC 3463) for a bad, moved, disabled, full or non-ASCII recipient. */
const ABOUT_RECIPIENT = /^5\.(1\.([1-6]|10)|2\.[12]|6\.7)$/
/** These say little more than no code at all. */
const VAGUE = /^5\.([0-2]\.0|5\.[0-4])$/
const ABOUT_US =
  /relay|auth|log ?in|sender|\bfrom\b|helo|ehlo|tls|spf|dkim|dmarc|spam|block|blacklist|polic|prohibit|denied|limit|too many|rcpthosts/i

/**
 * Whether a reply to `RCPT TO` refuses the recipient for good. Servers also wait until that command
 * to refuse our relaying, sign-in or sender, which the owner can correct.
 */
export function refusesRecipient(reply: string): boolean {
  // An email address such as author@example.com must not be read as one of the server's words.
  const words = reply.replace(/\S*@\S*/g, '')
  const code = /(?<![\d.])5\.\d{1,3}\.\d{1,3}(?!\.?\d)/.exec(words)?.[0]
  if (code && !VAGUE.test(code)) return words.startsWith('5') && ABOUT_RECIPIENT.test(code)
  return /^(501|55[0-36])/.test(words) && !ABOUT_US.test(words)
}

/** Postfix refuses a sender only at `RCPT TO`, and Microsoft 365 only once it has the mail. */
export function refusesSender(error: unknown): boolean {
  const { command, response = '' } = Object(error)
  // 530 asks us to sign in first, whoever the sender is.
  if (command === 'MAIL FROM') return /^5(?!30)/.test(response)
  return /sender address|SendAsDenied/i.test(response)
}

/** A full sentence about an error of nodemailer's. `sender` is the email address that we send from. */
export function describeFailure(error: unknown, sender: string): string {
  const { code, command, response, responseCode, rejectedErrors } = Object(error)
  if (command === 'STARTTLS' && responseCode)
    return `The mail server offers no TLS (STARTTLS), so no password, token or mail was sent. Use its port 587, or smtps:// with port 465. It answered: ${response}`
  if (refusesSender(error))
    return `The mail server refused the sender ${sender}. Set MAIL_FROM to an address that it lets you send from. It answered: ${response}`
  if (rejectedErrors?.length) return nameRejected(rejectedErrors)
  const unanswered =
    code === 'EAUTH'
      ? 'Signing in to the mail server failed'
      : 'The mail server could not be reached'
  return `${responseCode ? 'The mail server refused' : unanswered}: ${describeError(error)}`
}

/** The email addresses come first, because a long reason is cut short. */
export function nameRejected(rejections: Rejection[]): string {
  const replies = new Set(rejections.map(({ response }) => response))
  const addresses = rejections.map(({ recipient }) => recipient)
  return `The mail server refused ${addresses.join(', ')}: ${[...replies].join('; ')}`
}
