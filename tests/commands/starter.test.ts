import { expect, test } from 'vitest'
import { seedIfNew } from '@/importers/starter/seed'
import { fingerprintOf } from '@/seed/fingerprint'
import fingerprints from '@/seed/fingerprints.json'
import { homePageParts, removalOf, starterGroups, starterItems, starterQuery } from '@/seed/removal'
import { article } from '../support/articles'
import { emptySite, emptyStore, refusal, succeed } from './support'

async function starterStore() {
  const store = await emptyStore()
  await seedIfNew(store.lake, 'production')
  const ids = (): Promise<string[]> =>
    store.client.fetch('*[!(_type in path("sanity.**"))] | order(_id)._id')
  return { ...store, ids }
}

const singles = [
  'blogPage',
  'calculatorPage',
  'contactPage',
  'homePage',
  'privacyPage',
  'servicesPage',
  'settings',
]

test('seed/fingerprints.json knows all of today’s starter content', async () => {
  const { client } = await starterStore()
  const documents = await client.fetch('*[_type in $types]', { types: Object.keys(starterGroups) })
  const today = documents.flatMap((document) =>
    document._id === 'homePage'
      ? Object.keys(homePageParts).map((field) => [
          `homePage.${field}`,
          fingerprintOf(document[field]),
        ])
      : [[document._id, fingerprintOf(document)]],
  )
  expect(today.filter(([name, print]) => !fingerprints[name]?.includes(print))).toEqual([])
})

test('a dry run lists what would go, and the real one leaves only what the site needs', async () => {
  const { site, client, ids } = await starterStore()
  const before = await ids()
  const listed = await succeed(site, ['starter', 'remove', '--dry-run'])
  expect(listed).toContain('Authors\n  remove  Alex Example\n')
  expect(listed).toContain('Would remove 37 items.')
  expect(await ids()).toEqual(before)

  expect(await succeed(site, ['starter', 'remove'])).toBe(listed.replace('Would remove', 'Removed'))
  expect(await ids()).toEqual(singles)
  const home = await client.getDocument('homePage')
  expect(home).toHaveProperty('hero.heading')
  expect(home).not.toHaveProperty('statistics')
  expect(await succeed(site, ['starter', 'remove'])).toMatch(/^There is no unedited/)
})

test('what was edited, has a draft or is in use stays, on a hosted store too', async () => {
  const { client, hosted, ids } = await starterStore()
  const service = await client.getDocument('service-social-engineering')
  const home = await client.getDocument('homePage')
  await client
    .transaction()
    .patch('form-onboarding', { set: { height: 900 } })
    .create({ ...service!, _id: `drafts.${service!._id}` })
    .create(
      article('drafts.own', { author: { _type: 'reference', _ref: 'author-sam-placeholder' } }),
    )
    .create({ ...home!, _id: 'drafts.homePage', offer: { heading: 'Ours' } })
    .commit()

  const listed = await succeed(await emptySite(hosted), ['starter', 'remove'])
  expect(listed).toContain('keep    Client Onboarding (it has been edited)')
  expect(listed).toContain('keep    Sam Placeholder (content that stays uses it)')
  expect((await ids()).filter((id) => !singles.includes(id))).toEqual([
    'author-sam-placeholder',
    'drafts.homePage',
    'drafts.own',
    'drafts.service-social-engineering',
    'form-onboarding',
    'service-social-engineering',
  ])
  expect(
    await client.fetch('*[_type == "homePage"] { "offer": defined(offer), statistics }'),
  ).toEqual([
    { offer: true, statistics: null },
    { offer: true, statistics: null },
  ])
})

test('an edit that arrives after the listing stops the whole removal', async () => {
  const { client, ids } = await starterStore()
  const items = starterItems(await client.fetch(starterQuery))
  await client.patch('article-what-is-phishing').set({ title: 'Ours now' }).commit()
  const before = await ids()
  const removal = client.mutate(removalOf(items) as any)
  await expect(removal).rejects.toMatchObject({ statusCode: 409 })
  expect(await ids()).toEqual(before)
})

test('keeping the articles keeps their authors and series', async () => {
  const { client } = await starterStore()
  const items = starterItems(await client.fetch(starterQuery), ['author', 'series'])
  expect(items.map(({ kept }) => kept)).toEqual(Array(3).fill('content that stays uses it'))
})

test('a mistyped DATA_DIR is named', async () => {
  expect(await refusal(await emptySite(), ['starter', 'remove'])).toContain('DATA_DIR')
})
