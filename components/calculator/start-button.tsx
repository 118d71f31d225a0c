'use client'

import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { dispatch, useVisit } from './store'

export function StartButton(): ReactNode {
  const hasBegun = useVisit().entries.employees !== ''
  return (
    <button
      type="button"
      className="button"
      aria-haspopup="dialog"
      onClick={() => dispatch({ type: 'open' })}
    >
      <span>{hasBegun ? 'Resume the calculator' : 'Start the calculator'}</span>
      <Icon name="arrowRight" />
    </button>
  )
}

export function focusStartButton(options?: FocusOptions): void {
  document.querySelector<HTMLElement>('main [aria-haspopup=dialog]')?.focus(options)
}
