import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { connection } from 'next/server'
import type { ReactNode } from 'react'
import { settings } from '@/config/runtime'
import { sanityProject } from '@/config/sanity'
import { LAKE_PATH, STUDIO_PATH } from '@/model/sanity'
import { StudioLoader } from '@/studio/studio-loader'
import { browserProblem } from '@/studio/supported-browsers'

interface Props {
  params: Promise<{ tool?: string[] }>
}

export default async function StudioPage({ params }: Props): Promise<ReactNode> {
  await connection()
  const { siteUrl, mail, webhook, chat, hosted } = settings()
  // When the store is another instance's, staff must sign in there, so send them to its Studio.
  if (hosted?.apiHost?.endsWith(LAKE_PATH)) {
    const { tool = [] } = await params
    redirect([hosted.apiHost.slice(0, -LAKE_PATH.length) + STUDIO_PATH, ...tool].join('/'))
  }
  const problem = browserProblem((await headers()).get('user-agent') ?? '')
  if (problem) return <main style={{ margin: '2rem', fontFamily: 'system-ui' }}>{problem}</main>
  return (
    <StudioLoader
      settings={{
        ...sanityProject(),
        siteUrl,
        notifies: { mail: Boolean(mail), webhook: Boolean(webhook), chat: Boolean(chat) },
      }}
    />
  )
}
