import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { REPORT_TITLE } from '@/calculator/report'
import { ReportPage } from '@/components/report/report-page'
import { pageMetadata } from '@/content/seo/metadata'
import { routes } from '@/model/urls/routes'

export async function generateMetadata(): Promise<Metadata> {
  const metadata = await pageMetadata({
    title: REPORT_TITLE,
    description: 'What one ransomware attack would cost, line by line, and what would lower it.',
    href: routes.report,
    imageOf: routes.calculator,
    noindex: true,
  })
  return { ...metadata, referrer: 'no-referrer' }
}

export default async function LossCalcResultPage({
  searchParams,
}: PageProps<'/loss-calc-result'>): Promise<ReactNode> {
  return <ReportPage query={await searchParams} />
}
