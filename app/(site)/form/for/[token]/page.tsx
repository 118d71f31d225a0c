import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { PersonalQuestionnaire } from '@/components/forms/questionnaire'
import { pageWords } from '@/content/page-content'
import { pageMetadata } from '@/content/seo/metadata'
import { personalPage } from '@/leads/questionnaires/personal-page'
import { routes } from '@/model/urls/routes'

export const dynamic = 'force-dynamic'

/** It names neither the link nor the client, since a chat app that previews the link reads it. */
export async function generateMetadata(): Promise<Metadata> {
  const title = (await pageWords())('form.untitled')
  const metadata = await pageMetadata({ title, href: routes.home, noindex: true })
  return { ...metadata, alternates: null, referrer: 'no-referrer' }
}

export default async function PersonalFormPage({
  params,
  searchParams,
}: PageProps<'/form/for/[token]'>): Promise<ReactNode> {
  const opened = await personalPage((await params).token, await searchParams, await pageWords())
  return <PersonalQuestionnaire opened={opened} />
}
