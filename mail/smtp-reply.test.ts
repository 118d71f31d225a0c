import { expect, test } from 'vitest'
import { refusesRecipient } from './smtp-reply'

test.each([
  '550 5.1.1 <a@x.com>: Recipient address rejected: User unknown in relay recipient table',
  '550-5.1.1 No such account\n550 5.1.1 Check for typos',
  '556 5.1.10 Recipient address has null MX',
  '501 5.1.3 Bad recipient address syntax',
  '550 5.2.1 Mailbox disabled',
  '553 5.6.7 Non-ASCII addresses not permitted',
  '550 5.5.0 Mailbox unavailable',
  '550 <author@sender.example>: no such user',
  '550 Unrouteable address, said 5.9.10.11',
])('%j refuses the recipient', (reply) => expect(refusesRecipient(reply)).toBe(true))

test.each([
  '554 5.7.1 <a@x.com>: Relay access denied',
  '550 5.7.1 No',
  '530 5.7.0 Must issue a STARTTLS command first',
  '553 5.1.8 <site@x.com>: Domain not found',
  '550 5.1.0 <site@x.com>: Sender address rejected: User unknown',
  '550 5.4.5 Daily sending quota exceeded',
  '504 5.5.2 <[127.0.0.1]>: Need fully-qualified hostname',
  '553 That domain is not in my list (#5.7.1)',
  '550 relay not permitted',
  '550 SMTP AUTH is required',
  '530 Who are you?',
  '554 Transaction failed',
  '450 4.1.1 <a@x.com>: Unverified address',
])('%j is about us, or may pass', (reply) => expect(refusesRecipient(reply)).toBe(false))
