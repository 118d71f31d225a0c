import { expect, test } from 'vitest'
import { describeContentChanges, describeLeadChanges } from './activity'

const change = (previous, result): any => ({
  documentId: (result ?? previous)._id,
  previous,
  result,
})
const article = { _id: 'a', _type: 'article', title: 'Phishing' }
const upload = { _id: 'file-a', _type: 'sanity.fileAsset', originalFilename: 'Prices.pdf' }
const share = { _id: 'share.a', _type: 'workflow.share', title: 'Phishing', secret: 'hidden' }
const schedule = { ...share, _type: 'workflow.schedule', action: 'unpublish', at: '2030-01-01' }

test.each([
  [null, article, 'Published the article “Phishing”'],
  [article, { ...article, _rev: 'later' }, undefined],
  [article, null, 'Took down the article “Phishing”'],
  [null, { _id: 'homePage', _type: 'homePage' }, 'Published the home page'],
  [null, share, 'Made a share link for “Phishing”'],
  [share, null, 'Ended a share link for “Phishing”'],
  [null, schedule, 'Scheduled “Phishing” to be taken down on 1 January 2030 at 00:00 UTC'],
  [schedule, { ...schedule, mail: {} }, undefined],
  [null, { ...article, _id: 'drafts.a' }, undefined],
  [null, upload, undefined],
  [upload, { ...upload, isPublic: true }, 'Made a public link to the file “Prices.pdf”'],
  [{ ...upload, isPublic: true }, upload, 'Ended the public link to the file “Prices.pdf”'],
  [upload, { ...upload, originalFilename: 'A.pdf' }, 'Renamed the file “Prices.pdf” to “A.pdf”'],
  [upload, null, 'Deleted the file “Prices.pdf”'],
])('%j to %j is logged as: %s', (previous, result, summary) => {
  const logged = describeContentChanges([change(previous, result)]).map((each) => each.summary)
  expect(logged).toEqual(summary ? [summary] : [])
})

test('an import makes one entry', () => {
  expect(describeContentChanges(Array(2000).fill(change(null, article)))).toEqual([
    { event: 'content.published', summary: 'Published 2,000 documents' },
  ])
})

test('of leads, only the number erased is logged', () => {
  const lead = { _id: 'lead.a', _type: 'lead', name: 'Ada' }
  const changes = [change(null, lead), change(lead, lead), change(lead, null)]
  expect(describeLeadChanges(changes)).toEqual([
    { event: 'leads.erased', summary: 'Erased 1 lead' },
  ])
})
