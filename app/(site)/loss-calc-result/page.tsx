import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ReportPage } from '@/components/report/report-page'
import { pageMetadata } from '@/content/seo/metadata'
import { routes } from '@/model/urls/routes'
import { pageWords } from '@/content/page-content'

export async function generateMetadata(): Promise<Metadata> {
  const t = await pageWords()
  const metadata = await pageMetadata({
    title: t('report.title'),
    description: t('report.description'),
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
