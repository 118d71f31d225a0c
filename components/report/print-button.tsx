'use client'

import { useEffect, type ReactNode } from 'react'
import { takeEarlyClick } from '@/components/site-script/early-clicks'
import { Icon } from '@/components/ui/icon'

export function PrintButton({ label }: { label: string }): ReactNode {
  useEffect(() => takeEarlyClick('[data-print]')?.click(), [])
  return (
    <button type="button" data-print className="button secondary" onClick={() => print()}>
      <Icon name="print" />
      {label}
    </button>
  )
}
