import { expect, test } from 'vitest'
import { parseSettings } from '@/config/settings'
import { chatMessage } from './chat'

const typed =
  '<!channel> <@U1> @here <at>Ann</at> <https://a.example|x> [x](http://b.example) www.c.example 10.0.0.1 {{DATE(2026)}} *bold*'
const lead: any = {
  _id: 'lead.a',
  kind: 'contact',
  name: typed,
  email: 'jane@example.com',
  message: `${typed}\n${'é.x'.repeat(5000)}`,
}

/** Each text in the message, with the type of the element that holds it. */
function textsIn(node: any): [type: string, text: string][] {
  const own = typeof node.text === 'string' ? [[node.type, node.text]] : []
  return [
    ...own,
    ...Object.values(node)
      .filter((each) => each && typeof each === 'object')
      .flatMap(textsIn),
  ] as any
}

test.each([
  ['slack', 'plain_text'],
  ['teams', 'TextRun'],
] as const)(
  'in %s, a visitor’s text is only in %s, and can mention or link nothing',
  (format, plain) => {
    const message = chatMessage(format, lead, 'https://firm.example')
    const theirs = textsIn(message).filter(([, text]) => /bold|jane/.test(text))
    expect(theirs.length).toBeGreaterThan(1)
    for (const [type, text] of theirs) {
      expect(type).toBe(plain)
      expect(text).not.toMatch(/[<>]|@\w|:\/\/|\w\.[a-z]|\d\.\d\.\d|\]\(|\{\{/)
      expect(text.length).toBeLessThanOrEqual(3000)
    }
    expect(JSON.stringify(message)).toContain('jane[@]example[.]com')
    expect(JSON.stringify(message)).toContain('https://firm.example/studio/inbox/lead.a')
  },
)

test('the format is told from the address, or must be set', () => {
  const formatOf = (CHAT_WEBHOOK_URL, CHAT_FORMAT?) =>
    parseSettings({ CHAT_WEBHOOK_URL, CHAT_FORMAT }).chat.format
  expect(formatOf('https://hooks.slack.com/services/a')).toBe('slack')
  expect(formatOf('https://a.environment.api.powerplatform.com:443/b?sig=c')).toBe('teams')
  expect(formatOf('https://chat.example.com/hook', ' Slack')).toBe('slack')
  expect(() => formatOf('https://chat.example.com/hook')).toThrow('needs CHAT_FORMAT')
})
