import type { ReactNode } from 'react'
import { reportHref } from '@/calculator/addresses'
import type { Pricing, ReportInput } from '@/calculator/codec'
import { buildReport } from '@/calculator/report'
import { Chart } from '@/components/report/chart'
import { Total } from '@/components/report/figure'
import { pageContent, pageWords } from '@/content/page-content'
import { filled } from '@/content/text'
import styles from './intro.module.css'
import { StartButton } from './start-button'
import { Words } from '@/components/ui/words'

export async function Intro({ pricing }: { pricing: Pricing }): Promise<ReactNode> {
  const t = await pageWords()
  const { heading, intro } = await (await pageContent()).page('calculatorPage')
  const sample = { answers: {}, ...pricing }
  return (
    <div className={`container stack ${styles.intro}`}>
      <div className="stack">
        {filled(heading) && <p className="eyebrow">{t('page.calculatorPage')}</p>}
        <h1>{filled(heading) ?? t('page.calculatorPage')}</h1>
        {filled(intro) && <p className="lead">{intro}</p>}
        <div className={`screen-only buttons ${styles.actions}`}>
          <StartButton />
          <a href={reportHref(sample)} className="button secondary">
            {t('calculator.seeSample')}
          </a>
        </div>
        <noscript>
          <p>
            <Words t={t} id="calculator.needsScript" href="#contact" />
          </p>
        </noscript>
      </div>
      <Sample input={sample} />
      <ol className={`plain-list ${styles.stages}`}>
        {([1, 2, 3] as const).map((stage) => (
          <li key={stage}>
            <h2 className="heading-s">{t(`calculator.stage${stage}`)}</h2>
            <p className="card-text">{t(`calculator.stage${stage}Text`)}</p>
          </li>
        ))}
      </ol>
    </div>
  )
}

async function Sample({ input }: { input: ReportInput }): Promise<ReactNode> {
  const t = await pageWords()
  const report = buildReport(input, { wording: t.wording })
  const { total, factors, notation } = report
  return (
    <figure className={`on-dark stack close panel ${styles.sample}`}>
      <figcaption className="eyebrow">
        {t('calculator.sample', { count: factors.employees })}
      </figcaption>
      <p className="small-text">
        {t('report.total')} <Total amount={total} notation={notation} />
      </p>
      <Chart report={report} />
    </figure>
  )
}
