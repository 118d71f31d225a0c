import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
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
    backups: { folder: resolve('data/backups'), isFolderOn: true },
  })
})

test('the public address is tidied, and follows the port by default', () => {
  expect(parseSettings({ SITE_URL: ' HTTPS://Example.COM:443/ ' }).siteUrl).toBe(
    'https://example.com',
  )
  expect(parseSettings({ PORT: '8080' }).siteUrl).toBe('http://localhost:8080')
})

test('an https site trusts one proxy, unless it is told otherwise', () => {
  const proxies = (SITE_URL, TRUST_PROXY?) => parseSettings({ SITE_URL, TRUST_PROXY }).trustProxy
  expect(proxies('HTTPS://example.com')).toBe(1)
  expect(proxies('http://example.com')).toBe(0)
  expect([proxies('https://example.com', '0'), proxies('https://example.com', '2')]).toEqual([0, 2])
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
  ['BACKUP_DIR', './data/'],
  ['BACKUP_DIR', 'data/assets'],
  ['AWS_ACCESS_KEY_ID', '…'],
  ['AWS_REGION', 'EU (London) eu-west-2'],
  ['BACKUP_S3_URL', 's3://bucket/site'],
  ['BACKUP_S3_URL', 'https://s3.example.com/'],
  ['BACKUP_S3_URL', 'https://key:secret@s3.example.com/bucket'],
  ['BACKUP_S3_URL', 'https://bucket.s3.eu-west-2.amazonaws.com/site'],
  ['BACKUP_RECIPIENT', 'age1short'],
  ['SMTP_OAUTH_TENANT', '../other'],
  ['SMTP_OAUTH_TOKEN_URL', 'http://example.com/token'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(`The setting ${name} `)
  expect(() => parseSettings({ [name]: value })).not.toThrow('secret')
})

const publicKey = `age1${'q'.repeat(58)}`
const bucket = {
  BACKUP_S3_URL: 'HTTPS://S3.Example.com//bucket/site/',
  BACKUP_RECIPIENT: `# public key: ${publicKey}, ${publicKey.toUpperCase()}`,
  AWS_ACCESS_KEY_ID: 'id',
  AWS_SECRET_ACCESS_KEY: 'key',
}

test('a bucket’s address and public keys are read as they are pasted', () => {
  expect(parseSettings({ ...bucket, BACKUP_DIR: 'Off' }).backups).toMatchObject({
    isFolderOn: false,
    bucket: { url: 'https://s3.example.com/bucket/site', recipients: [publicKey, publicKey] },
  })
})

test('a tilde in BACKUP_DIR is the home folder', () => {
  expect(parseSettings({ BACKUP_DIR: '~/copies' }).backups.folder).toBe(join(homedir(), 'copies'))
})

test.each(Object.keys(bucket).slice(1))('a bucket needs %s', (name) => {
  expect(() => parseSettings({ ...bucket, [name]: '' })).toThrow(`BACKUP_S3_URL needs ${name}.`)
})

test('a secret key is refused as the recipient, and not repeated', () => {
  const parse = () => parseSettings({ ...bucket, BACKUP_RECIPIENT: 'AGE-SECRET-KEY-1QQQQ' })
  expect(parse).toThrow('Keep that off the server')
  expect(parse).not.toThrow('QQQQ')
})

test('OAuth goes to Microsoft with a tenant, to Google with a refresh token, and needs one of them', () => {
  const client = { SMTP_OAUTH_CLIENT_ID: 'id', SMTP_OAUTH_CLIENT_SECRET: 'key' }
  const urlWith = (more) =>
    parseSettings({ SMTP_URL: 'smtp://mail.example.com', ...client, ...more }).mail.oauth.tokenUrl
  expect([urlWith({ SMTP_OAUTH_TENANT: 't' }), urlWith({ SMTP_OAUTH_REFRESH_TOKEN: 'r' })]).toEqual(
    [
      'https://login.microsoftonline.com/t/oauth2/v2.0/token',
      'https://oauth2.googleapis.com/token',
    ],
  )
  expect(() => urlWith({})).toThrow('needs either SMTP_OAUTH_TENANT')
  expect(() => urlWith({ SMTP_OAUTH_CLIENT_SECRET: '' })).toThrow('needs SMTP_OAUTH_CLIENT_SECRET')
  expect(() => urlWith({ SMTP_URL: '' })).toThrow('needs SMTP_URL')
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

test('a # that would cut a value short is refused, and one in quotes or a comment is not', () => {
  const folder = mkdtempSync(join(tmpdir(), 'env-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const secretFrom = (value: string) => {
    const lines = `LEAD_WEBHOOK_URL=https://example.com\nOTHER=a#b\nLEAD_WEBHOOK_SECRET=${value}\n`
    writeFileSync(join(folder, '.env'), lines)
    return loadSettings(join(folder, '.env'), {}).webhook.secret
  }
  expect(["'ab#cd'", 'ab # a comment'].map(secretFrom)).toEqual(['ab#cd', 'ab'])
  expect(() => secretFrom('ab#cd')).toThrow('LEAD_WEBHOOK_SECRET holds a #')
})
