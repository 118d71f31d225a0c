'use client'

import { useEffect, type ReactNode } from 'react'
import type { Firm } from '@/components/report/firm'
import { ignoreStrayClicks } from './double-clicks'
import { Questionnaire } from './questionnaire/questionnaire'
import { Results } from './results/results'
import { keepStepsInHistory } from './step-history'
import { followLaterPages, useVisit } from './store'
import { useSubmission } from './use-submission'

export interface CalculatorViewProps {
  /** Whether the site can send mail. Without it, none is promised. */
  hasMail: boolean
  /** Shown until there are results. */
  intro: ReactNode
  /** For the printed report. */
  firm: Firm
  language?: string
}

export function CalculatorView({ hasMail, intro, firm, language }: CalculatorViewProps): ReactNode {
  const visit = useVisit()
  const { settled } = visit
  useSubmission(visit)
  useEffect(() => followLaterPages(), [])
  useEffect(() => keepStepsInHistory(), [])
  useEffect(() => ignoreStrayClicks(), [])

  // The dialog comes first, so that it has closed by the time the results take the focus.
  return (
    <>
      <Questionnaire visit={visit} hasMail={hasMail} />
      {settled ? (
        <Results
          visit={visit}
          entries={settled}
          hasMail={hasMail}
          firm={firm}
          language={language}
        />
      ) : (
        intro
      )}
    </>
  )
}
