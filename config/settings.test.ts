import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { loadSettings, parseSettings } from './settings'

test('every setting is optional, and a blank one counts as absent', () => {
  expect(parseSettings({ PORT: ' ', SMTP_URL: '' })).toEqual({
    port: 3000,
    host: '127.0.0.1',
    dataDir: resolve('data'),
    siteUrl: 'http://localhost:3000',
    trustProxy: 0,
    leadRateLimit: 20,
    dataset: 'production',
    leadsDataset: 'leads',
  })
})

test('the public address is tidied, and follows the port by default', () => {
  expect(parseSettings({ SITE_URL: ' HTTPS://Example.COM:443/ ' }).siteUrl).toBe(
    'https://example.com',
  )
  expect(parseSettings({ PORT: '8080' }).siteUrl).toBe('http://localhost:8080')
})

test.each([
  ['PORT', '80a'],
  ['PORT', '70000'],
  ['HOST', 'http://x'],
  ['SITE_URL', 'example.com'],
  ['SITE_URL', 'https://example.com/site'],
  ['TRUST_PROXY', 'true'],
  ['SMTP_URL', 'https://user:secret@mail.example.com'],
  ['MAIL_TO', 'owner'],
  ['LEAD_WEBHOOK_URL', 'ftp://example.com'],
  ['LEAD_RATE_LIMIT', '-1'],
  ['SANITY_DATASET', 'Has Spaces'],
  ['SANITY_LEADS_DATASET', 'production'],
  ['SANITY_API_HOST', 'https://example.com/lake'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(`The setting ${name} `)
  expect(() => parseSettings({ [name]: value })).not.toThrow('secret')
})

const text =
  '# Mail\nPORT=4000\n  export MAIL_TO = "Jane <jane@example.com>" \nSMTP_URL=smtp://localhost\n'

test.each([
  ['plain', Buffer.from(text)],
  ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['with a Latin-1 comment', Buffer.from(`# Café\n${text}`, 'latin1')],
])('a .env saved %s is read, and the environment wins', (_, bytes) => {
  const folder = mkdtempSync(join(tmpdir(), 'env-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, '.env')
  writeFileSync(file, bytes)
  expect(loadSettings(file, {})).toMatchObject({
    port: 4000,
    mail: { to: 'Jane <jane@example.com>' },
  })
  expect(loadSettings(file, { PORT: '5000' }).port).toBe(5000)
})
