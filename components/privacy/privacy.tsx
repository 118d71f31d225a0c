import type { ReactNode } from 'react'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { RichText } from '@/components/rich-text/rich-text'
import { EmptyState } from '@/components/ui/empty-state'
import { pageContent } from '@/content/page-content'
import { blocksOf } from '@/content/rich-text'
import { fixedPages } from '@/model/fixed-pages'

export async function Privacy(): Promise<ReactNode> {
  const { heading, intro, content } = await (await pageContent()).page('privacyPage')
  return (
    <Page>
      <PageIntro name={fixedPages.privacyPage.name} heading={heading} intro={intro} />
      <div className="container page-end">
        {blocksOf(content).length > 0 ? (
          <RichText content={content} />
        ) : (
          <EmptyState heading="The notice is not written yet">
            Ask us what we store, and we will tell you.
          </EmptyState>
        )}
      </div>
    </Page>
  )
}
