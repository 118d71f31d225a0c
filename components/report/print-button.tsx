'use client'

import { useEffect, type ReactNode } from 'react'
import { takeEarlyClick } from '@/components/site-script/early-clicks'
import { Icon } from '@/components/ui/icon'

export function PrintButton(): ReactNode {
  useEffect(() => takeEarlyClick('[data-print]')?.click(), [])
  return (
    <button type="button" data-print className="button secondary" onClick={() => print()}>
      <Icon name="print" />
      Print
    </button>
  )
}
