import { expect, test } from 'vitest'
import {
  cleanEmail,
  cleanLine,
  cleanText,
  isEmail,
  problemWith,
  contactFields,
} from './contact-form'

test.each([
  ['  Jane@Example.COM ', 'jane@example.com'],
  ["o'neil+x@example.co.uk", "o'neil+x@example.co.uk"],
  ['O’Neil@example.com', "o'neil@example.com"],
  ['\u200bjane@example.com\u00a0\n', 'jane@example.com'],
  ['józef@bücher.example', 'józef@bücher.example'],
  ['a@b-c.xn--p1ai', 'a@b-c.xn--p1ai'],
])('the address %j is accepted as %j', (typed, clean) => {
  expect(isEmail(typed)).toBe(true)
  expect(cleanEmail(typed)).toBe(clean)
})

test.each([
  'jane',
  'jane@example',
  'jane@example.c',
  'jane@example.com.',
  'jane@@example.com',
  'jane..doe@example.com',
  'jane doe@example.com',
  'jane@-example.com',
  'jane@10.0.0.1',
  'jane@example.com, joe@example.com',
  'Jane <jane@example.com>',
  'jane@example.com\nBcc: joe@example.com',
  `${'a'.repeat(250)}@example.com`,
])('the address %j is refused', (typed) => {
  expect(isEmail(typed)).toBe(false)
})

test.each(['Łukasz Čech', '山田　太郎', 'محمد علي', 'Smith, Jane', 'Ы', 'می‌نا'])(
  'the name %s is kept as typed',
  (name) => {
    expect(problemWith(contactFields.name, name)).toBeUndefined()
    expect(contactFields.name.clean(name)).toBe(name)
  },
)

// prettier-ignore
test.each(['\ufe0d', '\ufe0f', '\u034f', '\u200b', '\u202d', '\u00ad', '\u3164', '\u2800', '\ufffc', '\u0008', '\u{e0101}'])(
  'the invisible character %j spoils no address or number, and is no name or message',
  (unseen) => {
    const { name, email, phone, message } = contactFields
    const address = `${unseen} jane${unseen}@example.com${unseen}`
    expect([problemWith(email, address), email.clean(address)]).toEqual([undefined, 'jane@example.com'])
    expect(phone.clean(`${unseen}202${unseen} 555 0142 ${unseen}`)).toBe('202 555 0142')
    for (const rule of [name, email, message])
      expect(problemWith(rule, `${unseen} ${unseen}`)).toBe('is required')
  },
)

test('a message keeps the joiners and selectors of its emoji', () => {
  const text = '👩\u200d💻 ❤\ufe0f'
  expect(contactFields.message.clean(text)).toBe(text)
})

test('a line loses its breaks, and a message keeps them', () => {
  expect(cleanLine(' Jane \r\n Doe\u0000\ud83d')).toBe('Jane Doe')
  expect(cleanText('\none\r\n\ttwo\u0007 🙂\n')).toBe('one\n\ttwo 🙂')
})

test('a problem says what is wrong', () => {
  expect(problemWith(contactFields.name, ' \n ')).toBe('is required')
  expect(problemWith(contactFields.company, '')).toBeUndefined()
  expect(problemWith(contactFields.email, 'jane')).toBe('is invalid')
  expect(problemWith(contactFields.name, '🙂'.repeat(200))).toBeUndefined()
  expect(problemWith(contactFields.name, 'a'.repeat(201))).toBe('is longer than 200 characters')
  expect(problemWith(contactFields.message, 'a'.repeat(10_001))).toBe(
    'is longer than 10,000 characters',
  )
})
