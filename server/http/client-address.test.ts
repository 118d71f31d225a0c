import { expect, test } from 'vitest'
import { clientAddress } from './client-address'

test.each([
  [0, '198.51.100.9', '192.0.2.1'],
  [1, undefined, '192.0.2.1'],
  [1, 'forged, 198.51.100.9', '198.51.100.9'],
  [2, 'forged, 198.51.100.9,203.0.113.5', '198.51.100.9'],
  [1, '198.51.100.9:51234', '198.51.100.9'],
  [1, '[2001:db8::1]:443', '2001:db8::1'],
])('behind %i proxies, X-Forwarded-For %s means %s', (proxies, forwarded, address) => {
  const request = {
    headers: { 'x-forwarded-for': forwarded },
    socket: { remoteAddress: '::ffff:192.0.2.1' },
  }
  expect(clientAddress(request as never, proxies)).toBe(address)
})
