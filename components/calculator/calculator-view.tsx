'use client'

import { useEffect, type ReactNode } from 'react'
import type { Firm } from '@/components/report/firm'
import { ignoreStrayClicks } from './double-clicks'
import { Questionnaire } from './questionnaire/questionnaire'
import { Results } from './results/results'
import { SetupContext, type Setup } from './setup'
import { keepStepsInHistory } from './step-history'
import { followLaterPages, useVisit } from './store'
import { useSubmission } from './use-submission'
import { count } from '@/components/site-script/count'

interface CalculatorViewProps {
  setup: Setup
  /** Shown until there are results. */
  intro: ReactNode
  /** For the printed report. */
  firm: Firm
}

export function CalculatorView({ setup, intro, firm }: CalculatorViewProps): ReactNode {
  const visit = useVisit()
  const { settled, isOpen, step } = visit
  useSubmission(visit)
  useEffect(() => void (isOpen && !settled && count(step)), [isOpen, settled, step])
  useEffect(() => followLaterPages(), [])
  useEffect(() => keepStepsInHistory(), [])
  useEffect(() => ignoreStrayClicks(), [])

  // The dialog comes first, so that it has closed by the time the results take the focus.
  return (
    <SetupContext value={setup}>
      <Questionnaire visit={visit} />
      {settled ? <Results visit={visit} entries={settled} firm={firm} /> : intro}
    </SetupContext>
  )
}
