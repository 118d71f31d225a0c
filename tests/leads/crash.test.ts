import pLimit from 'p-limit'
import { expect, onTestFinished } from 'vitest'
import { MailServer } from '../support/mail'
import { slowTest } from '../support/slow-test'
import { Site } from '../support/site'
import { contact, leadsOf, message, outboxEmptied } from './submit'

const COUNT = 1000
const AT_ONCE = 20

slowTest(
  'of 1,000 submissions, a kill -9 and a mail outage lose none and double none',
  async () => {
    const mail = await MailServer.create()
    const site = await Site.start({ LEAD_RATE_LIMIT: '0', ...mail.env })
    onTestFinished(async () => {
      await site.remove()
      await mail.stop()
    })
    const client = await leadsOf(site)
    const stored = async () => (await client.fetch<string[]>('*.email')).sort()
    const emails = Array.from({ length: COUNT }, (_, at) => `${at}@example.org`).sort()
    const acknowledged = new Set<string>()
    let killed: Promise<void> | undefined

    const submit = async (email: string) => {
      if (site.process?.killed) return
      const answer = await contact(site, message({ email }), { 'Idempotency-Key': email }).catch(
        () => {},
      )
      if (answer?.status === 200) acknowledged.add(email)
      if (acknowledged.size >= COUNT / 2) killed ??= site.stop('SIGKILL')
    }
    const inTurn = pLimit(AT_ONCE)
    const submitTheRest = () =>
      Promise.all(
        emails.filter((email) => !acknowledged.has(email)).map((email) => inTurn(submit, email)),
      )

    await submitTheRest()
    await killed
    expect(acknowledged.size).toSatisfy((size) => size >= COUNT / 2 && size < COUNT)

    await site.start()
    expect(await stored()).toEqual(expect.arrayContaining([...acknowledged]))
    await mail.start()
    // Whoever got no answer tries again, though the lead may have been stored.
    await submitTheRest()
    expect(acknowledged.size).toBe(COUNT)
    expect(await stored()).toEqual(emails)

    await outboxEmptied(site, 480_000)
    expect(mail.mails.map(({ replyTo }) => replyTo?.value[0]?.address).sort()).toEqual(emails)
  },
  600_000,
)
