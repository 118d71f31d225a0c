import type { ReactNode } from 'react'
import { firmParts } from '@/components/report/firm'
import { pricingOf, reportContextOf } from '@/content/calculator'
import { pageContent } from '@/content/page-content'
import { CalculatorView } from './calculator-view'
import { Intro } from './intro'

export async function Calculator({ hasMail }: { hasMail: boolean }): Promise<ReactNode> {
  const content = await pageContent()
  const [context, pricing, { country }, page] = await Promise.all([
    reportContextOf(content),
    pricingOf(content),
    content.brand(),
    content.page('calculatorPage'),
  ])
  return (
    <CalculatorView
      setup={{
        ...context,
        hasMail,
        country,
        pricing,
        isPhoneOptional: page.isPhoneOptional === true,
      }}
      intro={<Intro pricing={pricing} />}
      firm={firmParts()}
    />
  )
}
