import { useEffect, type ReactNode } from 'react'
import { reportHref, reportPdfHref } from '@/calculator/addresses'
import type { ReportInput } from '@/calculator/codec'
import { formatMoney } from '@/calculator/format'
import type { Report } from '@/calculator/report'
import type { Entries } from '@/calculator/steps'
import { reviseOffer } from '@/components/contact/revise-offer'
import { PdfButton } from '@/components/report/pdf-button'
import { Icon } from '@/components/ui/icon'
import { fixedPages } from '@/model/urls/fixed-pages'
import styles from './results.module.css'

const SERVICE = fixedPages.calculatorPage.name

interface ActionsProps {
  input: ReportInput
  entries: Entries
  report: Report
}

export function Actions({
  input,
  entries: { name, email, phone },
  report: { total, notation },
}: ActionsProps): ReactNode {
  const message = `Your calculator puts a ransomware attack on us at ${formatMoney(total, notation)}. I would like to talk about lowering that.`
  // After an answer is changed, the contact form must not quote the earlier total or address.
  useEffect(
    () => reviseOffer(SERVICE, { message, name, email, phone }),
    [message, name, email, phone],
  )
  return (
    <div className={`buttons ${styles.actions}`}>
      <PdfButton href={reportPdfHref(input)}>Download PDF</PdfButton>
      <a href={reportHref(input)} className="button secondary">
        <Icon name="print" />
        Open the printable report
      </a>
      <a
        href="#contact"
        className="button secondary"
        data-message={message}
        data-service={SERVICE}
        data-name={name}
        data-email={email}
        data-phone={phone}
      >
        <Icon name="mail" />
        Ask us about this result
      </a>
    </div>
  )
}

/** Takes out of the contact form what "Ask us about this result" put there. */
export function withdrawOffer(): void {
  reviseOffer(SERVICE, { message: '', name: '', email: '', phone: '' })
}
