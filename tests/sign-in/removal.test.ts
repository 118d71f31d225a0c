// What a person who is removed could have copied while on the staff.
import { expect, test } from 'vitest'
import { lakeForTest } from '@/lake/testing/test-lake'

async function firm() {
  const t = await lakeForTest()
  t.lake.dataset('production').secretTypes = ['share']
  const [owner, partner] = [t.signIn('administrator'), t.signIn('administrator')]
  const call = async (by, path, body?, method?) =>
    (await t.request(`/people${path}`, by.headers, body, method)).json()
  return {
    ...t,
    owner,
    partner,
    call,
    invite: (by, name) => call(by, '', { email: `${name}@example.com`, role: 'administrator' }),
    remove: ({ id }) => call(owner, `/${id}`, undefined, 'DELETE'),
    secrets: () => t.client.fetch('*[defined(secret)].secret'),
  }
}

const statuses = (...links) => Promise.all(links.map(async (link) => (await fetch(link)).status))

test.each([
  ['removed', undefined, 'DELETE'],
  ['demoted', { role: 'editor' }, 'PATCH'],
])('an administrator who is %s keeps no link to another account', async (_, body, method) => {
  const t = await firm()
  const theirs = await t.invite(t.partner, 'ana')
  const reset = await t.call(t.partner, `/${t.signIn('editor').user.id}/reset`, {})
  const byCommand = t.lake.links.forUser(t.signIn('editor').user)
  const owners = await t.invite(t.owner, 'ben')
  const mailed = t.lake.links.forForgottenPassword(t.owner.user)

  await t.call(t.owner, `/${t.partner.user.id}`, body, method)

  expect(await statuses(theirs.link, reset.link, byCommand)).toEqual([410, 410, 410])
  expect(await statuses(owners.link, mailed)).toEqual([200, 200])
  expect((await t.call(t.owner, '')).people).toContainEqual({ ...theirs.person, hasLink: false })
})

test('removing anyone ends every shared secret, and no invitation that they never saw', async () => {
  const t = await firm()
  await t.client.create({ _id: 'a', _type: 'share', secret: 'plain' })
  await t.client.create({ _id: 'b', _type: 'share', secret: 'pinned' })
  await t.client.create({ _type: 'note', pin: { _type: 'reference', _ref: 'b' } })
  const byCommand = t.lake.links.forUser(t.signIn('editor').user)

  await t.remove((await t.invite(t.owner, 'mistyped')).person)
  expect(await t.secrets()).toEqual(['plain', 'pinned'])

  const { user } = t.signIn('viewer')
  await t.call(t.owner, `/${user.id}/reset`, {})
  await t.remove(user)
  expect([await t.secrets(), await statuses(byCommand)]).toEqual([[], [200]])
})
