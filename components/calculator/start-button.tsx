'use client'

import { useEffect, type ReactNode } from 'react'
import { takeEarlyClick } from '@/components/site-script/early-clicks'
import { Icon } from '@/components/ui/icon'
import { dispatch, useVisit } from './store'
import { useWords } from './setup'

const START_BUTTON = 'main [aria-haspopup=dialog]'

export function StartButton(): ReactNode {
  const t = useWords()
  const hasBegun = useVisit().entries.employees !== ''
  useEffect(() => takeEarlyClick(START_BUTTON)?.click(), [])
  return (
    <button
      type="button"
      className="button"
      aria-haspopup="dialog"
      onClick={() => dispatch({ type: 'open' })}
    >
      <span>{t(hasBegun ? 'calculator.resume' : 'calculator.start')}</span>
      <Icon name="arrowRight" />
    </button>
  )
}

export function focusStartButton(options?: FocusOptions): void {
  document.querySelector<HTMLElement>(START_BUTTON)?.focus(options)
}
