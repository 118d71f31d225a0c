import { chmodSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { seedIfNew } from '@/importers/starter/seed'
import { MailServer } from '../support/mail'
import { emptySite, emptyStore, picture, succeed, writeFiles } from './support'

/** The machine that runs the tests may well be short of room. */
const withoutDiskAdvice = (text) => text.replace(/- The disk has only.*\n.*\n/, '')

test('doctor lists what is left of the starter site, each with its remedy', async () => {
  const { site, lake } = await emptyStore()
  await seedIfNew(lake, 'production')
  const said = await succeed(site, ['doctor'])
  expect(said).toMatch(/^To do:\n(- .+\n {2}.+\n)+$/)
  for (const words of [
    'SMTP_URL',
    'SITE_URL',
    'No administrator',
    'The company name is still',
    'still speaks for you',
    'how long leads are kept',
  ]) {
    expect(said).toContain(words)
  }
})

test('doctor passes a finished site, and fails it when mail, a file or a delivery breaks', async () => {
  const { site, client, lake } = await emptyStore()
  const mail = await MailServer.start()
  onTestFinished(() => mail.stop())
  site.env = {
    ...mail.env,
    SITE_URL: 'https://firm.test',
    SANITY_LEADS_DATASET: 'private',
  }
  lake.users.add({ email: 'ada@firm.test', role: 'administrator', passwordHash: 'set' })
  const content = [{ _type: 'block', children: [{ _type: 'span', text: 'Firm keeps little.' }] }]
  await client.create({ _id: 'privacyPage', _type: 'privacyPage', content })
  await client.create({
    _id: 'settings',
    _type: 'settings',
    companyName: 'Firm',
    email: 'a@firm.test',
    security: {
      contact: 'a@firm.test',
      encryptionUrl: 'https://firm.test/key',
      policyUrl: 'https://firm.test/policy',
    },
  })
  await client.assets.upload('image', await picture())
  await client.withConfig({ dataset: 'private' }).create({ _id: 'leadExpiry', _type: 'leadExpiry' })
  // Only backups are left, which the tests' sites switch off.
  expect(withoutDiskAdvice(await succeed(site, ['doctor']))).toMatch(
    /^To do:\n- The site makes no backups.*\n.*\n$/,
  )
  expect(mail.mails).toEqual([])

  await mail.stop()
  const assets = join(site.dataDir, 'assets/production')
  writeFiles(assets, { [readdirSync(assets)[0]]: 'rot' })
  chmodSync(site.dataDir, 0o755)
  const deliveries = { ownerMail: { state: 'failed', reason: 'No such mailbox' } }
  await client
    .withConfig({ dataset: 'private' })
    .create({ _type: 'lead', status: 'new', name: 'Jane Doe', deliveries })
  const { code, stdout } = await site.cli(['doctor'], { env: { TRUST_PROXY: '0' } })
  const [wrong, toDo] = stdout.split('To do:')
  expect(code).toBe(1)
  expect(wrong).toMatch(
    /mail server could not be reached[^]+1 uploaded file[^]+1 new lead could not/,
  )
  expect(toDo).toMatch(/TRUST_PROXY is 0[^]+chmod 700/)
  expect(stdout).not.toContain('Jane')
})

test('doctor names a missing or damaged store, and makes none', async () => {
  const site = await emptySite()
  expect(await site.cli(['doctor'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('no store'),
  })
  expect(existsSync(site.dataDir)).toBe(false)
  writeFiles(site.dataDir, { 'lake.sqlite': 'not a database'.repeat(100) })
  expect((await site.cli(['doctor'])).stdout).toMatch(/^Wrong:\n- The database is damaged/)
})

test('in hosted mode doctor reads the hosted content, and names a dataset that it cannot', async () => {
  const { client, hosted } = await emptyStore()
  await client.create({ _type: 'author', name: 'Alex Example' })
  const { code, stdout } = await (await emptySite(hosted)).cli(['doctor'])
  expect(code).toBe(1)
  expect(stdout).toMatch(
    /^Wrong:\n- The dataset "leads" cannot be read[^]+“Alex Example” is made up/,
  )
})
