import { expect, test } from 'vitest'
import { article } from '../support/articles'
import { slowTest } from '../support/slow-test'
import { openDocument, openStudio } from '../support/studio'
import { markedPicture, showing, uploadPicture } from '../support/uploads'
import { openOffice } from './office'

const office = openOffice(async () => ({ BACKUP_DIR: '' }))
const pdf = (name: string) => ({ name, mimeType: 'application/pdf', buffer: Buffer.from(name) })

test('an editor hands out a brochure, replaces it and a picture, and deletes it for good', async () => {
  const picture = await uploadPicture(office.client, 'Screenshot.png')
  await office.client.create(article('case', { title: 'A case', content: [showing(picture)] }))
  const { page, problems } = await office.staff('editor', 'Edie Editor')
  await openStudio(page, '/files')
  const row = (name: string) => page.getByRole('listitem', { name, exact: true })
  const dialog = page.getByRole('dialog')
  const confirm = async (name: string) => {
    await dialog.getByRole('button', { name, exact: true }).click()
    await dialog.waitFor({ state: 'detached' })
  }

  await row('Screenshot.png').waitFor()
  await page.locator('input[type=file]').setInputFiles(pdf('Brochure.pdf'))
  await expect.poll(() => row('Brochure.pdf').innerText()).toMatch(/Edie Editor.*Unused.*Private/s)
  const url = await row('Brochure.pdf').getByRole('link').getAttribute('href')
  expect((await fetch(url)).status).toBe(404)
  await row('Brochure.pdf').getByRole('button', { name: 'More' }).click()
  await page.getByRole('menuitem', { name: 'Make public by link' }).click()
  await confirm('Make public by link')
  expect(await (await fetch(url)).text()).toBe('Brochure.pdf')

  await page.locator('input[type=file]').setInputFiles({ ...pdf('Brochure.pdf'), name: 'Copy.pdf' })
  await page.getByText('Copy.pdf is already here, as Brochure.pdf').waitFor()
  await page.getByLabel('Search the files').fill('')
  await row('Brochure.pdf').getByRole('button', { name: 'More' }).click()
  await page.getByRole('menuitem', { name: 'Rename' }).click()
  await dialog.getByLabel('Name').fill(' Leaflet ')
  await confirm('Rename')
  expect((await fetch(`${url}?dl=`)).headers.get('content-disposition')).toContain('"Leaflet.pdf"')

  await row('Leaflet.pdf').getByRole('button', { name: 'Replace' }).click()
  expect(await dialog.innerText()).toMatch(/backups keep the old file until \w+ \d+, \d{4}/)
  await dialog.getByLabel('The new file').setInputFiles(pdf('Brochure 2.pdf'))
  await confirm('Replace')
  expect(await (await fetch(url)).text()).toBe('Brochure 2.pdf')
  await row('Brochure 2.pdf').getByRole('button', { name: 'Delete for good' }).click()
  await confirm('Delete for good')
  expect((await fetch(url)).status).toBe(404)

  await page.getByLabel('Search the files').fill('a CASE screen')
  await expect
    .poll(() => page.getByRole('status').allInnerTexts())
    .toContainEqual(expect.stringMatching(/^1 file,/))
  await row('Screenshot.png').getByRole('button', { name: 'Delete for good' }).click()
  expect(await dialog.innerText()).toContain('It is used on A case (live)')
  expect(await dialog.getByRole('button', { name: 'Delete for good' }).isDisabled()).toBe(true)
  await confirm('Cancel')
  await row('Screenshot.png').getByRole('button', { name: 'Replace' }).click()
  const redacted = {
    name: 'Screen, redacted.png',
    mimeType: 'image/png',
    buffer: await markedPicture(),
  }
  await dialog.getByLabel('The new picture').setInputFiles(redacted)
  await confirm('Replace')
  await expect.poll(() => office.site.text('/blog/case')).not.toContain(picture.sha1hash)
  await row(redacted.name).getByRole('link', { name: 'A case' }).click()
  await page.waitForURL(/structure.*case/)
  expect(problems).toEqual([])
})

slowTest('the picker has no Delete of its own, and names the Files tool', async () => {
  await office.addArticle('picking', { cover: showing(await uploadPicture(office.client)) })
  const { page } = await office.staff('editor', 'Edie Editor')
  await openDocument(page, 'article', 'picking')
  await page.getByTestId('image-input').getByTestId('options-menu-button').click()
  await page.getByRole('menuitem', { name: 'Reuse an upload' }).click()
  const menu = page.locator('#asset-menu').first()
  await menu.waitFor({ state: 'attached' })
  expect(await menu.isVisible()).toBe(false)
  await page.getByRole('dialog', { name: /to delete or replace one, open Files/ }).waitFor()
})
