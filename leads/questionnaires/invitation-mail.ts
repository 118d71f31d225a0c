import type { SendMailOptions } from 'nodemailer'
import type { Firm } from '@/content/firm'
import { Undeliverable } from '@/mail/attempt'
import { button, heading, mailBody, paragraph, smallPrint } from '@/mail/layout'
import { isResponse, type Lead } from '@/model/leads/lead'
import { writeDate } from '@/model/locale/language'
import { ANSWER_PAGE, tokenFor } from '@/model/questionnaires/response'
import { hashSecret, randomSecret } from '@/platform/random'
import { translator } from '@/wording/translate'
import { leadsClient } from '../client'

/** The link is made now, so that its secret is never stored while the mail waits in the outbox. */
export async function invitationMail(
  lead: Lead,
  firm: Firm,
  siteUrl: string,
): Promise<SendMailOptions> {
  const expiresAt = lead.inviteUntil ?? ''
  if (!isResponse(lead) || !(Date.parse(expiresAt) > Date.now()))
    throw new Undeliverable('The link has expired or was revoked. Make a new one.')
  const secret = randomSecret()
  await leadsClient()
    .patch(lead._id)
    .setIfMissing({ links: [] })
    .append('links', [{ hash: hashSecret(secret), expiresAt }])
    .commit()

  const t = translator(firm.wording)
  const { title } = lead.questionnaire
  const date = writeDate(
    new Date(expiresAt),
    { dateStyle: 'long', timeZone: firm.timeZone ?? 'UTC' },
    firm.language,
  )
  return {
    subject: t('form.mailSubject', { firm: firm.name, title }),
    ...mailBody(firm, [
      heading(title),
      paragraph(t('form.mailGreeting', { name: lead.name })),
      paragraph(t('form.mailText', { date })),
      button(t('form.mailButton'), siteUrl + ANSWER_PAGE + tokenFor(lead._id, secret)),
      paragraph(t('form.linkNote')),
      smallPrint(t('form.noSecrets')),
    ]),
  }
}
