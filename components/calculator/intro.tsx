import type { ReactNode } from 'react'
import { reportHref } from '@/calculator/addresses'
import type { Pricing, ReportInput } from '@/calculator/codec'
import { buildReport, HEADINGS } from '@/calculator/report'
import { Chart } from '@/components/report/chart'
import { Total } from '@/components/report/figure'
import { pageBrand, pageContent } from '@/content/page-content'
import { fixedPages } from '@/model/urls/fixed-pages'
import { filled } from '@/content/text'
import styles from './intro.module.css'
import { StartButton } from './start-button'

const STAGES = [
  {
    heading: 'Describe your organization',
    text: 'Its size, revenue and pay, who runs its IT, and which of five security measures it has. Estimates are fine.',
  },
  {
    heading: 'Watch an attack play out',
    text: 'See how far ransomware would spread. Then tell us your name, email address and phone number.',
  },
  {
    heading: 'Take the report to your board',
    text: 'The cost line by line, what each missing measure would save, and a PDF that shows every calculation.',
  },
]

export async function Intro({ pricing }: { pricing: Pricing }): Promise<ReactNode> {
  const { heading, intro } = await (await pageContent()).page('calculatorPage')
  const sample = { answers: {}, ...pricing }
  return (
    <div className={`container stack ${styles.intro}`}>
      <div className="stack">
        {filled(heading) && <p className="eyebrow">{fixedPages.calculatorPage.name}</p>}
        <h1>{filled(heading) ?? fixedPages.calculatorPage.name}</h1>
        {filled(intro) && <p className="lead">{intro}</p>}
        <div className={`screen-only buttons ${styles.actions}`}>
          <StartButton />
          <a href={reportHref(sample)} className="button secondary">
            See a sample report
          </a>
        </div>
        <noscript>
          <p>
            The calculator needs JavaScript. Without it, <a href="#contact">write to us</a> and we
            will work out the figures with you.
          </p>
        </noscript>
      </div>
      <Sample input={sample} />
      <ol className={`plain-list ${styles.stages}`}>
        {STAGES.map((stage) => (
          <li key={stage.heading}>
            <h2 className="heading-s">{stage.heading}</h2>
            <p className="card-text">{stage.text}</p>
          </li>
        ))}
      </ol>
    </div>
  )
}

async function Sample({ input }: { input: ReportInput }): Promise<ReactNode> {
  const report = buildReport(input, { language: (await pageBrand()).language })
  const { total, factors, notation } = report
  return (
    <figure className={`on-dark stack close panel ${styles.sample}`}>
      <figcaption className="eyebrow">Sample: {factors.employees} employees</figcaption>
      <p className="small-text">
        {HEADINGS.total} <Total amount={total} notation={notation} />
      </p>
      <Chart report={report} />
    </figure>
  )
}
