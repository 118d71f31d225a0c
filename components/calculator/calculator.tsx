import type { ReactNode } from 'react'
import { firmParts } from '@/components/report/firm'
import { pageBrand } from '@/content/page-content'
import { CalculatorView, type CalculatorViewProps } from './calculator-view'

export async function Calculator(
  props: Omit<CalculatorViewProps, 'firm' | 'language'>,
): Promise<ReactNode> {
  const { language } = await pageBrand()
  return <CalculatorView {...props} firm={firmParts()} language={language} />
}
