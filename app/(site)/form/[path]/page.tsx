import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Questionnaire } from '@/components/forms/questionnaire'
import { Home } from '@/components/home/home'
import { documentMetadata, missingPageMetadata } from '@/content/seo/metadata'
import { pageDocument } from '@/content/page-content'

type Props = PageProps<'/form/[path]'>

export const generateStaticParams = (): never[] => []

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const form = await pageDocument('externalForm', (await params).path)
  return form
    ? documentMetadata('externalForm', form.address, form.intro)
    : missingPageMetadata('homePage')
}

export default async function FormPage({ params }: Props): Promise<ReactNode> {
  const form = await pageDocument('externalForm', (await params).path)
  return form ? <Questionnaire form={form} /> : <Home notFound />
}
