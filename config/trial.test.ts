import { expect, test } from 'vitest'
import { parseSettings } from './settings'
import { isTrial } from './trial'

test.each([
  [{}, true],
  [{ HOST: 'localhost', SITE_URL: 'http://127.0.0.1:8080' }, true],
  [{ HOST: '::1', SITE_URL: 'http://[::1]:3000' }, true],
  [{ HOST: '0.0.0.0' }, false],
  [{ HOST: '::' }, false],
  [{ HOST: '192.168.1.20' }, false],
  [{ HOST: '127.0.0.1.example.com' }, false],
  [{ SITE_URL: 'https://example.com' }, false],
  [{ SITE_URL: 'http://192.168.1.20:3000' }, false],
  [{ SITE_URL: 'http://localhost.example.com' }, false],
])('a site with the settings %j is a trial: %s', (variables, expected) => {
  expect(isTrial(parseSettings(variables))).toBe(expected)
})
