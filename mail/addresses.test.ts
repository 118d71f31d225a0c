import { expect, test } from 'vitest'
import { greetingName, isSameAddress, mailAddresses } from './addresses'

const smtpUrl = 'smtps://apikey:secret@mail.example.com'

test.each([
  [
    { smtpUrl, from: '"Firm, Inc." <a@x.com>', to: 'b@x.com, C <c@x.com>' },
    'a@x.com',
    ['b@x.com', 'c@x.com'],
  ],
  [{ smtpUrl, to: 'b@x.com; c@x.com' }, 'b@x.com', ['b@x.com', 'c@x.com']],
  [{ smtpUrl, from: 'a@x.com' }, 'a@x.com', ['a@x.com']],
  [{ smtpUrl: 'smtps://me%40x.com:secret@mail.example.com' }, 'me@x.com', ['me@x.com']],
  [{ smtpUrl }, 'no-reply@site.example', []],
])('with %j, mail goes from %s to %j', (mail, sender, recipients) => {
  const { from, owners } = mailAddresses(mail, 'https://site.example')
  expect([from.address, owners.map(({ address }) => address)]).toEqual([sender, recipients])
})

test.each([
  ['https://www.site.example', 'a@x.com', 'www.site.example'],
  ['http://localhost:3000', 'Firm <a@Bücher.example>', 'xn--bcher-kva.example'],
  ['http://192.0.2.1', 'a@x.com', 'x.com'],
  ['http://[2001:db8::1]', 'a@x.com', 'x.com'],
  ['http://localhost:3000', undefined, undefined],
])('the site %s, mailing from %s, greets as %s', (siteUrl, from, name) => {
  expect(greetingName({ smtpUrl, from }, siteUrl)).toBe(name)
})

test('an address is the same however its domain is spelled', () => {
  expect(isSameAddress('Ann@Bücher.example', 'Ann@xn--bcher-kva.example')).toBe(true)
  expect(isSameAddress('ann@x.com', 'anna@x.com')).toBe(false)
})
