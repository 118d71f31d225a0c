import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { expect, onTestFinished } from 'vitest'
import { Site } from '../support/site'
import { slowTest } from '../support/slow-test'
import { showing, showsMark, uploadPicture } from '../support/uploads'

slowTest('a social image or icon that had to do without its picture is not kept', async () => {
  const store = await Site.start()
  let isBusy = true
  const proxy = createServer((asked, answer) => {
    if (isBusy && asked.url.includes('/images/')) return answer.writeHead(429).end()
    const { method, headers } = asked
    const passed = request(store.url + asked.url, { method, headers }, (given) =>
      given.pipe(answer.writeHead(given.statusCode, given.headers)),
    )
    asked.pipe(passed.on('error', () => answer.destroy()))
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  const client = await store.client()
  await client
    .patch('settings')
    .set({ logo: showing(await uploadPicture(client)) })
    .commit()
  const site = await Site.start({
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: `http://127.0.0.1:${proxy.address().port}/lake`,
    SANITY_API_TOKEN: await store.token(),
  })
  onTestFinished(async () => {
    await Promise.all([site.remove(), store.remove()])
    proxy.close().closeAllConnections()
  })

  const showLogo = () =>
    Promise.all(
      ['/icon.png', '/social/contact.png'].map(async (path) =>
        showsMark(await (await site.fetch(path)).arrayBuffer()),
      ),
    )
  expect(await showLogo()).toEqual([false, false])
  isBusy = false
  await expect.poll(showLogo).toEqual([true, true])
})
