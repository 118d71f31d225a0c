import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { contact, message } from '../leads/submit'
import { MAIL_TO, MailServer } from '../support/mail'
import { openStudio } from '../support/studio'
import { openOffice } from './office'

const mail = await MailServer.start()
afterAll(() => mail.stop())
const office = openOffice(async () => ({ ...mail.env, BACKUP_DIR: '' }))

test('an administrator sees how things stand, backs up, tests the mail and hears of a failure', async () => {
  const { site } = office
  const made = () => site.output.match(/backup\.made/g)?.length
  await expect.poll(made, { timeout: 120_000 }).toBe(1)
  const { page, problems } = await office.staff('administrator')
  await openStudio(page, '/status')
  const section = (name: string) => page.getByRole('region', { name })
  await section('Backups').getByText(join(site.dataDir, 'backups/site-')).waitFor()
  await section('Checks').getByText('The company name is still').waitFor()
  expect(await section('Disk').textContent()).toMatch(/B free/)
  await page.getByText(/Version \d+\.\d+\.\d+, on Node/).waitFor()

  const backUp = page.getByRole('button', { name: 'Back up now' })
  await backUp.dblclick()
  await expect.poll(made, { timeout: 120_000 }).toBe(2)
  const latest = [...site.output.matchAll(/location="(.*?)"/g)].at(-1)[1]
  await section('Backups').getByText(latest).waitFor()

  const sendTest = page.getByRole('button', { name: 'Send a test' })
  await sendTest.dblclick()
  await page.getByText('The mail server took the test').waitFor()
  expect(mail.find({ text: 'Test mail' }).map(({ recipients }) => recipients)).toEqual([
    [MAIL_TO, 'test.administrator@example.com'],
  ])
  mail.refusal = { code: 550, text: 'No such user' }
  await sendTest.click()
  await section('Mail')
    .getByText(/refused owner@example.com.*No such user/)
    .waitFor()
  mail.refusal = undefined
  mail.refusesSender = true
  await sendTest.click()
  await section('Checks')
    .getByText(/refused the sender.*MAIL_FROM/)
    .waitFor()
  expect(await section('Checks').textContent()).not.toMatch(/Nothing.* is broken/)
  mail.refusesSender = false
  await sendTest.click()
  await section('Checks').getByText('Nothing is broken.').waitFor()

  const folder = join(site.dataDir, 'backups')
  rmSync(folder, { recursive: true })
  writeFileSync(folder, '')
  await backUp.click()
  await section('Backups').getByText(`The backup to ${folder} failed`).waitFor()
  await expect.poll(() => mail.find({ text: 'needs attention' })).toHaveLength(1)

  await contact(site, message({ name: 'Erase Me' }))
  await page.getByRole('link', { name: /^Inbox/ }).click()
  await page.getByText('Erase Me').click()
  await page.getByRole('button', { name: 'Erase this lead' }).click()
  await page
    .getByText(/own backups hold what is erased until \w+ 1, 20\d\d at the latest, but only if/)
    .waitFor()
  expect(problems).toEqual([])
})

test('an administrator’s launch checklist has the backups and the expiry of leads too', async () => {
  const { page, problems } = await office.staff('administrator')
  await openStudio(page, '/structure/checklist')
  const text = () => page.getByTestId('checklist').innerText()
  await expect.poll(text).toContain('Set BACKUP_S3_URL')
  await expect.poll(text).toContain('Nobody has chosen how long leads are kept')
  await page.getByRole('button', { name: 'Set an expiry' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click()
  await expect.poll(text).not.toContain('how long leads are kept')
  expect(problems).toEqual([])
})

test('nobody else may read the status, start a backup or send a test', async () => {
  const token = await office.site.token('editor')
  for (const [method, path] of [
    ['GET', ''],
    ['GET', '/findings'],
    ['POST', '/backup'],
    ['POST', '/test-mail'],
  ]) {
    const statusWith = async (headers) =>
      (await office.site.fetch(`/lake/v1/status${path}`, { method, headers })).status
    expect([await statusWith({}), await statusWith({ Authorization: `Bearer ${token}` })]).toEqual([
      401, 403,
    ])
  }
})
