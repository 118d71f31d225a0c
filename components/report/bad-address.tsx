import type { ReactNode } from 'react'
import { reportHref } from '@/calculator/addresses'
import type { FieldError } from '@/calculator/codec'
import { Page } from '@/components/layout/page'
import { pricingOf } from '@/content/calculator'
import { pageContent, pageWords } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import styles from './report-page.module.css'
import { Words } from '@/components/ui/words'
import { describeProblem } from '@/calculator/field-problem'

/** Names the bad key but not its value, so that a crafted link cannot put text on the page. */
export async function BadAddress({
  error,
  hasCalculator,
}: {
  error: FieldError
  hasCalculator: boolean
}): Promise<ReactNode> {
  const t = await pageWords()
  const sample = reportHref({ answers: {}, ...(await pricingOf(await pageContent())) })
  return (
    <Page>
      <div className={`container section stack ${styles.problem}`}>
        <p className="eyebrow">{t('report.title')}</p>
        <h1 className="heading-l">{t('badLink.heading')}</h1>
        <p className="lead">
          <Words
            t={t}
            id="badLink.text"
            values={{ key: error.key, problem: describeProblem(error, t) }}
          />
        </p>
        {hasCalculator && (
          <div className="screen-only buttons">
            <a href={routes.calculator} className="button">
              {t('call.calculatorButton')}
            </a>
            <a href={sample} className="button secondary">
              {t('calculator.seeSample')}
            </a>
          </div>
        )}
      </div>
    </Page>
  )
}
