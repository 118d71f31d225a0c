import type { SendMailOptions } from 'nodemailer'
import type { Firm } from '@/content/firm'
import { answersOf, totalOf } from '@/calculator/stored-estimate'
import { detailsOf, type Lead } from '@/model/leads/lead'
import { linksTo } from './links'
import {
  button,
  figure,
  heading,
  mailBody,
  quotation,
  smallPrint,
  subheading,
  table,
} from '@/mail/layout'

/** All that the owner needs to answer a lead without opening the Studio. */
export function ownerMail(lead: Lead, firm: Firm, siteUrl: string): SendMailOptions {
  const { inboxUrl, reportUrl } = linksTo(lead, siteUrl)
  const answers = answersOf(lead, firm.language)
  const total = totalOf(lead, firm.language)
  const title = `${{ report: 'Ransomware report for', questionnaire: 'Answers from', contact: 'Message from' }[lead.kind] ?? 'Message from'} ${lead.name}`
  // The visitor sees this subject in the owner's reply, so it must make sense to both.
  const topic = total ?? lead.questionnaire?.title ?? lead.source?.service
  return {
    subject: topic ? `${title}: ${topic}` : title,
    ...mailBody(firm, [
      heading(title),
      lead.message && quotation(lead.message),
      total && figure({ label: 'Estimated loss', value: total }),
      table(detailsOf(lead)),
      answers.length > 0 && subheading('Answers'),
      answers.length > 0 && table(answers),
      reportUrl && button('Open the report', reportUrl),
      button('Open in the inbox', inboxUrl),
      smallPrint(`A reply to this mail goes to ${lead.email}.`),
    ]),
  }
}
