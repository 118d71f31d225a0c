import type { SendMailOptions } from 'nodemailer'
import { PDF_FILE_NAME } from '@/calculator/addresses'
import { readQuery } from '@/calculator/codec'
import { formatMoney } from '@/calculator/format'
import { counted } from '@/model/counted'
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
  const { language } = firm
  const { total, alternatives, expenses, infectedEndpoints, recoveryDays, savings, notation } =
    buildReport(input, { language })
  const infected = counted(infectedEndpoints, 'computer', language)
  const days = counted(recoveryDays, 'business day', language)

  const body = mailBody(firm, [
    heading('Your ransomware cost report'),
    paragraph(
      `Thank you for using our calculator. In the attack that we simulated from your answers, ransomware locks ${infected}, and recovery takes ${days}.`,
    ),
    figure({ label: 'Estimated cost of one attack', value: formatMoney(total, notation) }),
    ...alternatives.map(({ label, value, note }) => paragraph(`${label}: ${value}. ${note}`)),
    paragraph(
      'The full report is attached as a PDF, ready to forward. It shows every calculation and assumption.',
    ),
    button('View the report online', url.href),
    subheading('Where the money goes'),
    table(
      expenses.map(({ name, cost }) => ({ label: name, value: formatMoney(cost, notation) })),
      'right',
    ),
    ...expenses.map(({ note }) => note && paragraph(note)),
    ...(savings.length > 0
      ? [
          subheading('What each missing measure would save'),
          table(
            savings.map(({ measure, amount }) => ({
              label: measure.name,
              value: formatMoney(amount, notation),
            })),
            'right',
          ),
          savings.length > 1 &&
            paragraph('The savings overlap, so together they come to less than their sum.'),
        ]
      : [
          paragraph(
            'You have all five measures in place, which keeps this estimate as low as it goes.',
          ),
        ]),
    subheading('Talk it through'),
    paragraph(invitation(firm)),
    smallPrint(
      `This is an estimate, not a forecast. You got this email because your email address was entered at ${url.host}. If that was not you, please ignore it: you are on no mailing list.`,
    ),
    imprint(firm),
  ])
  return {
    subject: `Your ransomware cost report: ${formatMoney(total, notation)}`,
    ...body,
    attachments: [
      {
        filename: PDF_FILE_NAME,
        contentType: 'application/pdf',
        content: Buffer.from(await renderReportPdf(input)),
      },
    ],
  }
}

function invitation({ email, phone }: Firm): string {
  const ways = [email && 'reply to this email', phone && `call ${phone}`].filter(Boolean)
  return `To find out where to start, ${ways.join(' or ') || 'write to us through our website'}.`
}

function imprint({ name, address = [], legalLine }: Firm): Block | undefined {
  const lines = [address.length > 0 && [name, ...address].join(', '), legalLine].filter(Boolean)
  return lines.length > 0 ? smallPrint(lines.join('\n')) : undefined
}
