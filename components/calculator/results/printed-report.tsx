import { useEffect, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import type { Report } from '@/calculator/report'
import type { Firm } from '@/components/report/firm'
import { Sheet } from '@/components/report/sheet'
import styles from './results.module.css'

/** The report, which is printed in place of the results. It is not rendered until then. */
export function PrintedReport({ report, firm }: { report: Report; firm: Firm }): ReactNode {
  const [isNeeded, setIsNeeded] = useState(false)
  useEffect(() => {
    // The browser lays out the pages as soon as the event is over.
    const render = (): void => flushSync(() => setIsNeeded(true))
    const media = matchMedia('print')
    addEventListener('beforeprint', render)
    media.addEventListener('change', render)
    return () => {
      removeEventListener('beforeprint', render)
      media.removeEventListener('change', render)
    }
  }, [])
  return (
    isNeeded && (
      <div className={styles.printed}>
        <Sheet report={report} firm={firm} />
      </div>
    )
  )
}
