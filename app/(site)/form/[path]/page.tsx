import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Questionnaire } from '@/components/forms/questionnaire'
import { Home } from '@/components/home/home'
import { missingPageMetadata, pageMetadata } from '@/content/metadata'
import { pageForm } from '@/content/page-content'
import { routes } from '@/model/routes'

type Props = PageProps<'/form/[path]'>

export const generateStaticParams = (): never[] => []

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const form = await pageForm((await params).path)
  if (!form) return missingPageMetadata('homePage')
  return pageMetadata({
    title: form.name,
    description: form.intro,
    href: form.href,
    imageOf: routes.home,
    noindex: true,
  })
}

export default async function FormPage({ params }: Props): Promise<ReactNode> {
  const form = await pageForm((await params).path)
  return form ? <Questionnaire form={form} /> : <Home notFound />
}
