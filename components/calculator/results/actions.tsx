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
import { BookingLink } from '@/components/ui/booking-link'

const SERVICE = fixedPages.calculatorPage.name

interface ActionsProps {
  input: ReportInput
  entries: Entries
  report: Report
}

export function Actions({
  input,
  entries: { name, email, phone },
  report: { total, notation, t, bookingUrl },
}: ActionsProps): ReactNode {
  const message = t('calculator.askMessage', { total: formatMoney(total, notation) })
  // After an answer is changed, the contact form must not quote the earlier total or email address.
  useEffect(
    () => reviseOffer(SERVICE, { message, name, email, phone }),
    [message, name, email, phone],
  )
  return (
    <div className={`buttons ${styles.actions}`}>
      <PdfButton href={reportPdfHref(input)} wording={t.wording} />
      <a href={reportHref(input)} className="button secondary">
        <Icon name="print" />
        {t('calculator.openReport')}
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
        {t('calculator.askUs')}
      </a>
      <BookingLink t={t} href={bookingUrl} />
    </div>
  )
}

/** Takes out of the contact form what "Ask us about this result" put there. */
export function withdrawOffer(): void {
  reviseOffer(SERVICE, { message: '', name: '', email: '', phone: '' })
}
