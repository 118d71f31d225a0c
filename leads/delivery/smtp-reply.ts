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
  // An address such as author@example.com must not be read as one of the server's words.
  const words = reply.replace(/\S*@\S*/g, '')
  const code = /(?<![\d.])5\.\d{1,3}\.\d{1,3}(?!\.?\d)/.exec(words)?.[0]
  if (code && !VAGUE.test(code)) return words.startsWith('5') && ABOUT_RECIPIENT.test(code)
  return /^(501|55[0-36])/.test(words) && !ABOUT_US.test(words)
}
