import type { ReactNode } from 'react'
import { firmParts } from '@/components/report/firm'
import { CalculatorView, type CalculatorViewProps } from './calculator-view'

export function Calculator(props: Omit<CalculatorViewProps, 'firm'>): ReactNode {
  return <CalculatorView {...props} firm={firmParts()} />
}
