import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dateIn, finalEntries, numberIn, problemsIn, shownFields } from './answers'
import { answersAsJson, entriesFromJson } from './json'
import { conditionProblem, readSections } from './questions'
import { digestOf, entriesOf, withChanges } from './response'

const sections = readSections([
  {
    title: 'Scope',
    questions: [
      { key: 'cloud', label: 'Cloud?', kind: 'yesNo', required: true },
      {
        key: 'where',
        label: 'Where?',
        kind: 'choices',
        options: ['A', 'B'],
        required: true,
        showIf: { key: 'cloud', equals: true },
      },
      { key: 'region', label: 'Region', kind: 'text', showIf: { key: 'where', equals: 'B' } },
      {
        key: 'systems',
        label: 'System',
        kind: 'group',
        questions: [
          { key: 'host', label: 'Host', kind: 'text', required: true },
          { key: 'ports', label: 'Ports', kind: 'number' },
        ],
      },
    ],
  },
])
const form = { sections, takesFiles: false }
const fieldsFor = (answers: object) => shownFields(sections, entriesFromJson(form, answers)).flat()

test.each([
  [{}, ['cloud required']],
  [{ cloud: false }, []],
  [{ cloud: true }, ['where required']],
  [{ cloud: true, where: ['C'] }, ['where option']],
  [
    { cloud: false, systems: [{}, { ports: 'many' }] },
    ['systems.1.host required', 'systems.1.ports number'],
  ],
  [{ cloud: false, systems: Array(51).fill({ host: 'a' }) }, ['systems tooManyRows']],
  [{ cloud: true, where: ['B'], region: 'x'.repeat(1001) }, ['region tooLong']],
])('answers %# have their problems', (answers, expected) => {
  expect(
    problemsIn(fieldsFor(answers), form).map(({ field, reason }) => `${field.name} ${reason}`),
  ).toEqual(expected)
})

test('an answer is not kept once its question is hidden, also through another hidden one', () => {
  const entries = entriesFromJson(form, { cloud: false, where: ['B'], region: 'secret' })
  expect([...finalEntries(sections, entries)]).toEqual([['cloud', ['false']]])
})

test('answers come back from their fields as a program sent them', () => {
  const answers = {
    cloud: true,
    where: ['A', 'B'],
    region: 'EU',
    systems: [{ host: 'a', ports: 1.5 }],
  }
  expect(answersAsJson(fieldsFor(answers))).toEqual(answers)
})

test.each([
  [' 1,200 ', 'en', 1200],
  ['1.200,5', 'de', 1200.5],
  ['１２', 'en', 12],
  ['1,2', 'en', undefined],
  ['1e6', 'en', undefined],
])('%j in %s is the number %s', (typed, language, value) =>
  expect(numberIn(typed, language)).toBe(value),
)

test.each([
  ['2027-3-5', '2027-03-05'],
  ['2027-02-30', undefined],
  ['03/05/2027', undefined],
])('%j is the date %s', (typed, date) => expect(dateIn(typed)).toBe(date))

test.each([
  [{ key: 'first', equals: 'A' }, undefined],
  [{ key: 'first', equals: 'Z' }, 'has no answer'],
  [{ key: 'last', equals: true }, 'comes after it'],
  [{ key: 'gone', equals: true }, 'is gone'],
])('the condition %j has the problem %j', (showIf, problem) => {
  const questions = [
    { key: 'first', label: 'First', kind: 'choice', options: ['A'] },
    { key: 'own', label: 'Own', showIf },
    { key: 'last', label: 'Last', kind: 'yesNo' },
  ]
  expect(conditionProblem(readSections([{ questions }]), 'own')).toEqual(
    problem && expect.stringContaining(problem),
  )
})

test('people who answer without seeing one another lose no answer', () => {
  const change = fc.record({ field: fc.constantFrom('a', 'b'), value: fc.nat(999).map(String) })
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const { entries = [], otherEntries = [] } = changes.reduce(
        (answered, { field, value }) =>
          withChanges(answered, [{ field, values: [value], seen: [digestOf([])] }]),
        {} as any,
      )
      for (const { field, value } of changes)
        expect([...entries, ...otherEntries]).toContainEqual({ field, values: [value] })
    }),
    { seed: 1 },
  )
})

test('someone who corrects their own answer leaves no trace of the old one', () => {
  const before = { entries: [{ field: 'a', values: ['old'] }] }
  const after = withChanges(before, [{ field: 'a', values: ['new'], seen: [digestOf(['old'])] }])
  expect(JSON.stringify(after)).not.toContain('old')
})

test('a follow-up is kept when a colleague, who never saw it, answers the other way', () => {
  const before = {
    entries: [
      { field: 'cloud', values: ['true'] },
      { field: 'where', values: ['A'] },
    ],
  }
  const after = withChanges(before, [{ field: 'cloud', values: ['false'], seen: [digestOf([])] }])
  expect(finalEntries(sections, entriesOf(after)).get('where')).toEqual(['A'])
})
