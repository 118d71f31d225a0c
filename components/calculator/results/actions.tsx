import { useState, type ReactNode } from 'react'
import { reportHref, reportPdfHref } from '@/calculator/addresses'
import type { Answers } from '@/calculator/answers'
import { formatMoney, type Cents } from '@/calculator/format'
import type { Entries } from '@/calculator/steps'
import { Icon } from '@/components/ui/icon'
import { fixedPages } from '@/model/fixed-pages'
import styles from './results.module.css'

interface ActionsProps {
  answers: Answers
  entries: Entries
  total: Cents
}

export function Actions({ answers, entries, total }: ActionsProps): ReactNode {
  // In UTC, like the date of the report that is mailed.
  const [date] = useState(() => new Date().toISOString().slice(0, 10))
  return (
    <div className={`screen-only buttons ${styles.actions}`}>
      <a href={reportPdfHref({ answers, date })} className="button">
        <Icon name="download" />
        Download PDF
      </a>
      <a href={reportHref({ answers, date })} className="button secondary">
        <Icon name="print" />
        Open the printable report
      </a>
      <a
        href="#contact"
        className="button secondary"
        data-message={`Your calculator puts a ransomware attack on us at ${formatMoney(total)}. I would like to talk about lowering that.`}
        data-service={fixedPages.calculatorPage.name}
        data-name={entries.name}
        data-email={entries.email}
        data-phone={entries.phone}
      >
        <Icon name="mail" />
        Ask us about this result
      </a>
    </div>
  )
}
