import { Mutation } from '@sanity/mutator'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Edits, isInDocument, type Fields } from './edits'
import { adding, replacing, safeEdits } from './patches'
import { textOf } from './typed-text'

const block = (key: string, ...texts: string[]) => ({
  _type: 'block',
  _key: key,
  style: 'normal',
  children: texts.map((text, at) => ({ _type: 'span', _key: `s${at}`, text, marks: [] })),
})
const article = (...content: object[]): Fields => ({ _id: 'a', _type: 'article', content })

function editsOf(...versions: Fields[]) {
  const edits = new Edits()
  versions.slice(1).forEach((version, at) => edits.record(versions[at]!, version))
  return edits
}

function patched(document: Fields, patches: object[]) {
  const mutations = patches.map((patch) => ({ patch: { id: 'a', ...patch } }))
  return new Mutation({ mutations } as any).apply(document as any) as Fields
}

const first = block('a', 'First.')
const base = article(first, block('b', 'Backups need tests.'))
const mine = article(first, block('b', 'Backups need tests. Every month.'))

test.each([
  ['bolded', article(first, block('b', 'Backups', ' need tests. Every month.'))],
  ['split', article(first, block('b', 'Backups'), block('c', ' need tests. Every month.'))],
  ['joined', article(block('a', 'First.Backups need tests. Every month.'))],
])('words that are in their place count as saved, though the paragraph was %s', (_, stored) => {
  expect(editsOf(base, mine).missingFrom(stored)).toEqual([])
})

test.each([
  ['lost', article(first, block('b', 'Backups', ' need tests.'))],
  ['misplaced', article(first, block('b', 'Backups Every month.', ' need tests.'))],
  ['deleted with their paragraph', article(first)],
  ['deleted with their document', {}],
])('words that were %s are missing', (_, stored) => {
  const missing = editsOf(base, mine).missingFrom(stored)
  expect(missing.map((edit) => textOf(edit.mine))).toEqual(['Backups need tests. Every month.'])
})

test('typing on after a colleague has overwritten the first words does not hide their loss', () => {
  const edits = editsOf(base, mine)
  const stored = article(first, block('b', 'Rewritten. More.'))
  edits.record(article(first, block('b', 'Rewritten.')), stored)
  expect(edits.missingFrom(stored)).toMatchObject([{ mine: (mine.content as object[])[1] }])
})

test('words that the writer took back are not missing', () => {
  expect(editsOf(base, mine, base).missingFrom(base)).toEqual([])
})

test('a join is not repeated by half, but an edit of another field is repeated', () => {
  const joined = { ...article(block('a', 'First.Backups need tests.')), title: 'Mine' }
  const stored = article(block('a', 'Theirs.'), block('b', 'Backups need tests.'))
  expect(safeEdits(stored, editsOf(base, joined).all)).toMatchObject([{ field: 'title' }])
})

test('the writer’s version goes below the colleague’s, or in place of a deleted one', () => {
  const [edit] = editsOf(base, mine).all
  const added = (stored: Fields) => textOf(patched(stored, adding(stored, edit!).patches).content)
  const text = 'Backups need tests. Every month.'
  const last = block('z', 'Last.')
  expect(added(article(first, block('b', 'Theirs.'), last))).toBe(`First.\nTheirs.\n${text}\nLast.`)
  const split = article(block('b', 'Backups'), block('c', ' need tests.'), last)
  expect(added(split)).toBe(`Backups\n need tests.\n${text}\nLast.`)
  expect(added(article(first, last))).toBe(`First.\n${text}\nLast.`)
  expect(added(article(last))).toBe(`Last.\n${text}`)
  expect(added({ _id: 'a', _type: 'article' })).toBe(text)
})

const typedOn = article(first, block('b', 'Mine.'), block('c', 'Two.'), block('d', 'Three.'))

test('new paragraphs and fields are repeated after a reload, if the colleague changed other parts', () => {
  const edits = JSON.parse(JSON.stringify(editsOf(base, { ...typedOn, snippet: 'New' }).all))
  expect(safeEdits({ ...base, title: 'Theirs' }, edits)).toEqual(edits)
})

test.each(['bcd', 'bdc', 'cbd', 'cdb', 'dbc', 'dcb'])(
  'paragraphs that are added in the order %s stand as they were typed',
  (order) => {
    let stored = article(first, block('b', 'Theirs.'), block('z', 'Last.'))
    let waiting = editsOf(base, typedOn).all
    for (const key of order) {
      const others = waiting.filter((edit) => edit.key !== key)
      const added = adding(
        stored,
        waiting.find((edit) => edit.key === key)!,
        others,
      )
      ;[stored, waiting] = [patched(stored, added.patches), added.waiting]
    }
    expect(textOf(stored.content)).toBe('First.\nTheirs.\nMine.\nTwo.\nThree.\nLast.')
  },
)

const steps = fc.array(fc.tuple(fc.constantFrom('type', 'add', 'remove'), fc.nat(5)), {
  maxLength: 5,
})

function versionsAfter(taken: [string, number][], person: string) {
  const versions = [article(...['a', 'b', 'c'].map((key) => block(key, `Text ${key}.`)))]
  for (const [index, [kind, place]] of taken.entries()) {
    const content = [...(versions.at(-1)!.content as ReturnType<typeof block>[])]
    const [at, word] = [place % content.length, `${person}${index}`]
    const old = content[at]!
    if (kind === 'type') content[at] = block(old._key, `${textOf(old)} ${word}`)
    else if (kind === 'add') content.splice(at, 0, block(word, word))
    else if (content.length > 1) content.splice(at, 1)
    versions.push(article(...content))
  }
  return versions
}

test('whatever two people do, each word of the writer is stored or shown, and none of the other is lost', () => {
  const wordsOf = (value: unknown, person: string) =>
    textOf(value).match(new RegExp(`${person}\\d`, 'g')) ?? []
  const property = fc.property(steps, steps, (adas, bobs) => {
    const versions = versionsAfter(adas, 'ada')
    const stored = versionsAfter(bobs, 'bob').at(-1)!
    const edits = editsOf(...versions).all
    const repeated = safeEdits(stored, edits)
    const result = patched(stored, replacing(stored, repeated))
    const shown = edits.filter((edit) => !repeated.includes(edit) && !isInDocument(result, edit))
    expect(wordsOf([result, shown.map((edit) => edit.mine)], 'ada')).toEqual(
      expect.arrayContaining(wordsOf(versions.at(-1), 'ada')),
    )
    expect(wordsOf(result, 'bob')).toEqual(wordsOf(stored, 'bob'))
    if (bobs.length === 0 && repeated.length > 0) {
      expect(result.content).toEqual(versions.at(-1)!.content)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})
