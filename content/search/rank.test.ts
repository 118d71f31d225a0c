import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rank } from './rank'
import { TextIndex } from './text-index'
import { thesaurusOf } from './thesaurus'

const index = new TextIndex()
const thesaurus = thesaurusOf({})
const put = (id: string, title: string, body: string) => index.put({ id, title, outline: '', body })
const search = (query: string) => rank(query, index, thesaurus)

put('body', 'Backups', 'Phishing is mentioned, and a café in Łódź.')
put('title', 'What is phishing?', 'Messages that lie. 网络安全')
put('iso', 'ISO 27001', 'A policy for the firewall, an encrypted catalog and a bonus. SOC2.')
put('cpp', 'C++ and CVE-2021-44228', 'Not CVE-2020-44229. The owner’s e‑commerce site.')
put('sharp', 'C# basics', 'Release 802.1X, and the technique T1566.002.')
put('c', 'Plain C', 'A new firewall.')

test.each([
  ['phishing', ['title', 'body']],
  ['  PHISH', ['title', 'body']],
  ['cafe lodz', ['body']],
  ['méssages', ['title']],
  ['安全', ['title']],
  ['what is', ['title']],
  ['café firewall', []],
  ['policies', ['iso']],
  ['bonuses', ['iso']],
  ['encryption', ['iso']],
  ['owners', ['cpp']],
  ['ecommerce', ['cpp']],
  ['fire wall', ['c', 'iso']],
  ['firewall-policy', ['iso']],
  ['cats', []],
  ['news', []],
  ['ISO27001', ['iso']],
  ['iso-27001', ['iso']],
  ['ISO/IEC 27001', ['iso']],
  ['SOC 2', ['iso']],
  ['SOC 1 firewall', []],
  ['firewall 2', []],
  ['policy tips', ['iso']],
  ['ISO 27002', []],
  ['ISO 44228', []],
  ['C++', ['cpp']],
  ['c#', ['sharp']],
  ['C', ['c']],
  ['F#', []],
  ['cve-2021-44228', ['cpp']],
  ['CVE 2021 44228', ['cpp']],
  ['CVE-2021-44229', []],
  ['CVE-2021-4422', []],
  ['Is CVE-2021-44227 a danger to a firewall policy?', []],
  ['802.1x', ['sharp']],
  ['802.11', []],
  ['T1566', ['sharp']],
  ['*"[]\\', []],
  ['__proto__ constructor', []],
])('%j finds %j, as typed', (query, ids) => expect(search(query)).toEqual({ ids }))

test.each([
  ['phising', 'phishing', ['title', 'body']],
  ['bakcups', 'backups', ['body']],
  ['the firewal policy', 'the firewall policy', ['iso']],
  ['encry', 'encrypted', ['iso']],
])('%j is answered as %j, and says so', (query, correctedQuery, ids) => {
  expect(search(query)).toEqual({ ids, correctedQuery })
})

test('a question is answered without a word that no article has, and says so', () => {
  expect(search('Why do phishing messages fool us?')).toEqual({
    ids: ['title'],
    isPartial: true,
  })
})

test('a changed article is found by its new words only, and a removed one not at all', () => {
  put('changing', 'Aardvark', '')
  put('changing', 'Zebra', '')
  expect([search('aardvark'), search('zebra')]).toEqual([{ ids: [] }, { ids: ['changing'] }])
  index.remove('changing')
  expect([search('zebra'), search('zeb')]).toEqual([{ ids: [] }, { ids: [] }])
})

test('whatever its title is made of, an article is found by a query that repeats it', () => {
  const piece = fc.constantFrom(
    ...'a I e 7 c ++ # - - . , / é 安 it back up sign in'.split(' '),
    ' ',
  )
  const title = fc.string({ unit: piece, maxLength: 12 }).filter((text) => /[a-z\d]/i.test(text))
  fc.assert(
    fc.property(title, (text) => {
      const own = new TextIndex()
      own.put({ id: 'only', title: text, outline: '', body: '' })
      expect(rank(text, own, thesaurus).ids).toEqual(['only'])
    }),
    { seed: 1, numRuns: 300 },
  )
})
