import { expect, test } from 'vitest'
import { readFrom, RedirectTable, sourceOf } from './redirects'

const find = (redirects: Record<string, string>, address: string) =>
  new RedirectTable(Object.entries(redirects).map(([from, to]) => ({ from, to }))).find(
    sourceOf(new URL(address, 'https://site.example')),
  )?.to

test.each([
  ['/Old/Post.html', '/old/POST.html'],
  [' old/post/ ', '/old/post'],
  ['https://former.example/old/#top', '/old'],
  ['www.former.example/old', '/old/'],
  ['/café menu', '/cafe%CC%81%20menu'],
  ['/caf%C3%A9', '/CAFÉ'],
  ['?p=12', '/?utm_source=mail&P=12'],
  ['/index.php?id=7&view=a b', '/index.php?view=a+b&id=7'],
  ['/old', '/old?utm_source=mail'],
])('a redirect from %j answers %j', (from, address) => {
  expect(find({ [from]: '/new' }, address)).toBe('/new')
})

test.each([
  ['/?p=12', '/?p=123'],
  ['/?p=12', '/'],
  ['/?p=12&page=2', '/?p=12'],
  ['/old', '/old/more'],
  ['/api/contact', '/api/contact'],
  ['', '/'],
])('a redirect from %j leaves %j alone', (from, address) => {
  expect(find({ [from]: '/new' }, address)).toBeUndefined()
})

test('the redirect that names most of the query wins', () => {
  const redirects = { '/old': '/path', '/old?a=1': '/one', '/old?a=1&b=2': '/both' }
  const found = ['/old?b=2', '/old?a=1', '/old?b=2&a=1'].map((address) => find(redirects, address))
  expect(found).toEqual(['/path', '/one', '/both'])
})

test.each(['javascript:alert(1)', 'mailto:a@b.example', '#top', 'new', ''])(
  'none leads to %j',
  (to) => expect(find({ '/old': to }, '/old')).toBeUndefined(),
)

test('a campaign’s tags are no part of an old address', () => {
  expect(readFrom('/index.php?utm_source=x&page_id=7&fbclid=1&gclid=2')).toEqual(
    readFrom('/index.php?page_id=7'),
  )
})
