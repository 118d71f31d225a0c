import { expect, test } from 'vitest'
import { openSocket } from '../testing/events'
import { lakeForFile } from '../testing/test-lake'

const { client, url, signIn } = await lakeForFile()
const listener = (type, dataset = 'production') =>
  `${url}/vX/data/listen/${dataset}?query=*[_type=="${type}"]&enableResume=true`
const streams = () => openSocket(`${url}/v1/streams`, signIn('editor').headers)

test('one socket multiplexes many listeners, each opened and closed by itself', async () => {
  const { inbox, send } = await streams()
  for (let n = 0; n < 20; n++) send({ open: n, url: listener(`kind${n}`) })
  await inbox.atLeast(20)
  send({ close: 3 })
  send({ open: 3, url: listener('other') })
  expect((await inbox.atLeast(21)).every(({ event }) => event === 'welcome')).toBe(true)
  await client.create({ _type: 'kind3' })
  const [seven, other] = [
    await client.create({ _type: 'kind7' }),
    await client.create({ _type: 'other' }),
  ]
  const heard = (await inbox.atLeast(23))
    .slice(21)
    .map(({ stream, id, data }) => [stream, id, JSON.parse(data).documentId])
  expect(heard.sort()).toEqual([
    [3, other._rev, other._id],
    [7, seven._rev, seven._id],
  ])
})

test('a stream on a new socket resumes from its last event', async () => {
  const [seen, missed] = [
    await client.create({ _type: 'memo' }),
    await client.create({ _type: 'memo' }),
  ]
  const { inbox, send } = await streams()
  send({ open: 1, url: listener('memo'), lastEventId: seen._rev })
  expect(await inbox.atLeast(2)).toMatchObject([
    { event: 'welcomeback' },
    { event: 'mutation', id: missed._rev },
  ])
})

test('a refused stream ends with its status, and the socket goes on', async () => {
  const { inbox, send } = await streams()
  const addresses = [
    listener('a', 'private'),
    `${url}/v1/data/query/production`,
    `${url}/v1/data/listen/production`,
    'http://',
    `/lake/v1/data/live/events/production`,
  ]
  addresses.forEach((address, open) => send({ open, url: address }))
  expect((await inbox.atLeast(5)).toSorted((a, b) => a.stream - b.stream)).toMatchObject([
    ...[403, 404, 400, 400].map((status) => ({ ended: true, status })),
    { event: 'welcome' },
  ])
})

test('an unreadable or huge message closes the socket', async () => {
  for (const [message, code] of [
    [{ hello: 1 }, 1008],
    ['x'.repeat(70_000), 1009],
  ]) {
    const { inbox, send } = await streams()
    send(message)
    expect(await inbox.ended()).toBe(code)
  }
})

test('people see who else has a document open, and when they leave', async () => {
  const [ada, ben] = [signIn('editor'), signIn('viewer')]
  const [hers, his] = await Promise.all(
    [ada, ben].map(({ headers }) => openSocket(`${url}/v1/socket/production`, headers)),
  )
  his.send({ jsonrpc: '2.0', id: 1, method: 'presence_subscribe' })
  const [{ result: subscription }] = await his.inbox.atLeast(1)
  const data = { sessionId: 'tab', locations: [{ documentId: 'a' }] }
  hers.send({ jsonrpc: '2.0', id: 1, method: 'presence_rollcall', params: { session: 'tab' } })
  hers.send({ jsonrpc: '2.0', id: 2, method: 'presence_announce', params: { data } })
  hers.close()
  expect((await his.inbox.atLeast(4)).slice(1).map(({ params }) => params)).toEqual([
    { subscription, result: { type: 'rollCall', i: ada.user.id, session: 'tab' } },
    { subscription, result: { type: 'state', i: ada.user.id, m: data } },
    { subscription, result: { type: 'disconnect', i: ada.user.id, m: { session: 'tab' } } },
  ])
})
