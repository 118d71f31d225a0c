import { evaluate, parse } from 'groq-js'
import { expect, test } from 'vitest'
import { article, paragraph } from '@/tests/support/articles'
import { faultQuery, findFaults } from './content-faults'

const ref = (_ref: string) => ({ _type: 'reference', _ref, _weak: true })
const picture = (fields = {}) => ({ _type: 'image', asset: ref('image-a-1x1-png'), ...fields })
const linkTo = (href: string) => paragraph('Link', { mark: { _type: 'link', href } })

async function faults(...documents: object[]) {
  const dataset = [
    article('live', { formerPaths: ['former'] }),
    { _id: 'team', _type: 'page', path: { current: 'about/équipe' } },
    { _id: 'pageless', _type: 'service' },
    { _id: 'old', _type: 'redirect', from: '/Old.html', to: '/blog/live' },
    ...documents,
  ]
  const result = await (await evaluate(parse(faultQuery), { dataset })).get()
  return findFaults(result, { siteUrl: 'https://harbor.test', titleOf: ({ _id }) => _id })
}
const fields = async (...documents: object[]) =>
  (await faults(...documents)).map(({ field }) => field)

test.each([
  '/',
  '/#contact',
  '#heading',
  '/contact/',
  '/Blog/LIVE',
  '/blog/live?utm_source=x#part',
  '/blog/former',
  '/blog/page/2',
  '/about/%C3%A9quipe',
  '/old.html',
  '/feed.xml',
  '/lake/files/local/production/a.pdf',
  'https://harbor.test/privacy',
  'https://elsewhere.test/missing',
  'mailto:a@harbor.test',
])('a link to %s is sound', async (href) => {
  expect(await faults(article('a', { content: [linkTo(href)] }))).toEqual([])
})

test.each(['/about', '/blog/gone', '/services/live', ' https://harbor.test/gone/'])(
  'a link to %s is broken',
  async (href) => {
    expect(await faults(article('a', { content: [linkTo(href)] }))).toMatchObject([
      {
        documentId: 'a',
        field: 'content[_key=="Link"].markDefs[_key=="mark"].href',
        problem: `A link in “a” leads to ${href}, where there is no page`,
      },
    ])
  },
)

test('links are found in menus, buttons, answers and redirects', async () => {
  const menu = [
    { _key: 'fixed', target: ref('blogPage') },
    { _key: 'page', target: ref('team'), href: '/hidden-by-its-target' },
    { _key: 'draft', target: ref('unpublished') },
  ]
  const content = [
    { _type: 'button', _key: 'b', target: ref('pageless') },
    { _type: 'questions', _key: 'q', items: [{ answer: [linkTo('/gone')] }] },
  ]
  expect(
    await fields(
      { _id: 'settings', _type: 'settings', menu },
      { _id: 'p', _type: 'page', content },
      { _id: 'r', _type: 'redirect', from: '/from', to: '/gone' },
    ),
  ).toEqual([
    'menu[_key=="draft"].target',
    'content[_key=="b"].target',
    'content[_key=="q"].items[0].answer[_key=="Link"].markDefs[_key=="mark"].href',
    'to',
  ])
})

test('every picture needs a description, but for a logo and a portrait', async () => {
  const content = [
    picture({ _key: 'blank', alt: ' ' }),
    picture({ _key: 'fine', alt: 'A lock' }),
    { _type: 'file', _key: 'file', asset: ref('file-a-pdf') },
  ]
  expect(
    await fields(
      article('a', { cover: picture(), content }),
      { _id: 'one', _type: 'service', img: picture() },
      { _id: 'two', _type: 'service', img: picture(), imgAltText: 'A door' },
      { _id: 'settings', _type: 'settings', logo: picture() },
      { _id: 'jane', _type: 'author', image: picture() },
    ),
  ).toEqual(['content[_key=="blank"].alt', 'cover.alt', 'imgAltText'])
})
