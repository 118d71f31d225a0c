'use client'

import { useEffect, type ReactNode } from 'react'
import { Questionnaire } from './questionnaire/questionnaire'
import { Results } from './results/results'
import { sendReport } from './send-report'
import { dispatch, useVisit } from './store'

interface CalculatorProps {
  /** Whether the site can send mail. Without it, none is promised. */
  hasMail: boolean
  /** Shown until there are results. */
  intro: ReactNode
}

export function Calculator({ hasMail, intro }: CalculatorProps): ReactNode {
  const visit = useVisit()
  const { key, submission, settled } = visit

  // This also resends a submission that a reload interrupted.
  useEffect(() => {
    if (submission?.outcome !== 'sending') return
    void sendReport(submission.entries, key).then((outcome) =>
      dispatch({ type: 'answered', submission, outcome }),
    )
  }, [submission, key])

  // The dialog comes first, so that it has closed by the time the results take the focus.
  return (
    <>
      <Questionnaire visit={visit} hasMail={hasMail} />
      {settled ? <Results visit={visit} entries={settled} hasMail={hasMail} /> : intro}
    </>
  )
}
