import type { SendMailOptions } from 'nodemailer'
import { readQuery } from '@/calculator/codec'
import { formatMoney } from '@/calculator/format'
import { buildReport } from '@/calculator/report'
import type { Firm } from '@/content/firm'
import type { Lead } from '@/model/leads/lead'
import { renderReportPdf } from '../pdf'
import {
  button,
  figure,
  heading,
  mailBody,
  paragraph,
  smallPrint,
  type Block,
  subheading,
  table,
} from '@/mail/layout'
import type { Translate } from '@/wording/translate'

/**
 * The email address is unverified, so this mail may reach a stranger. It is therefore built only
 * from the report's link, which holds numbers and no typed text.
 */
export async function prospectMail(
  { reportUrl = '' }: Pick<Lead, 'reportUrl'>,
  firm: Firm,
  siteUrl: string,
): Promise<SendMailOptions> {
  const url = new URL(siteUrl + reportUrl)
  const input = readQuery(url.searchParams)
  const { total, alternatives, expenses, infectedEndpoints, recoveryDays, savings, notation, t } =
    buildReport(input, firm)

  const body = mailBody(firm, [
    heading(t('mail.heading')),
    paragraph(t('mail.opening', { computers: infectedEndpoints, days: recoveryDays })),
    figure({ label: t('report.total'), value: formatMoney(total, notation) }),
    ...alternatives.map(({ label, value, note }) => paragraph(`${label}: ${value}. ${note}`)),
    paragraph(t('mail.attached')),
    button(t('mail.viewOnline'), url.href),
    subheading(t('report.shares')),
    table(
      expenses.map(({ name, cost }) => ({ label: name, value: formatMoney(cost, notation) })),
      'right',
    ),
    ...expenses.map(({ note }) => note && paragraph(note)),
    ...(savings.length > 0
      ? [
          subheading(t('report.savings')),
          table(
            savings.map(({ name, amount }) => ({
              label: name,
              value: formatMoney(amount, notation),
            })),
            'right',
          ),
          savings.length > 1 && paragraph(t('mail.overlap')),
        ]
      : [paragraph(t('mail.allInPlace'))]),
    subheading(t('mail.talk')),
    paragraph(invitation(firm, t)),
    firm.bookingUrl && button(t('booking.button'), firm.bookingUrl),
    smallPrint(t('mail.smallPrint', { host: url.host })),
    imprint(firm),
  ])
  return {
    subject: t('mail.subject', { total: formatMoney(total, notation) }),
    ...body,
    attachments: [
      {
        filename: `${t('download.fileName')}.pdf`,
        contentType: 'application/pdf',
        content: Buffer.from(await renderReportPdf(input)),
      },
    ],
  }
}

function invitation({ email, phone }: Firm, t: Translate): string {
  if (phone) return t(email ? 'mail.replyOrCall' : 'mail.call', { phone })
  return t(email ? 'mail.reply' : 'mail.write')
}

function imprint({ name, address = [], legalLine }: Firm): Block | undefined {
  const lines = [address.length > 0 && [name, ...address].join(', '), legalLine].filter(Boolean)
  return lines.length > 0 ? smallPrint(lines.join('\n')) : undefined
}
