import { expect, test } from 'vitest'
import { frameOriginsOf } from './frame-origins'

test.each([
  ['form.jotform.com', 'submit.jotform.com'],
  ['form.jotform.com', 'eu-submit.jotform.com'],
  ['hipaa.jotform.com', 'hipaa-submit.jotform.com'],
  ['form.jotformeu.com', 'submit.jotformeu.com'],
  ['acme.typeform.com', 'form.typeform.com'],
  ['forms.microsoft.com', 'forms.cloud.microsoft'],
  ['zfrmz.eu', 'forms.zohopublic.eu'],
  ['surveymonkey.com', 'www.surveymonkey.com'],
])('a form on %s may go on to %s', (host, onward) => {
  expect(frameOriginsOf([`https://${host}/123`])).toEqual(
    expect.arrayContaining([`https://${host}`, `https://${onward}`]),
  )
})

test.each(['tally.so', 'notjotform.com', 'jotform.com.example.org'])(
  'a form on %s allows no other host',
  (host) => expect(frameOriginsOf([`https://${host}/123`])).toEqual([`https://${host}`]),
)
