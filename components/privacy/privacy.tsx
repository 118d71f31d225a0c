import type { ReactNode } from 'react'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { RichText } from '@/components/rich-text/rich-text'
import { listOf } from '@/content/content'
import { usesSanityCdn } from '@/content/pictures/file-host'
import { leadExpiryMonths } from '@/content/lead-expiry'
import { EmptyState } from '@/components/ui/empty-state'
import { pageContent, pageWords } from '@/content/page-content'
import { blocksOf } from '@/content/rich-text/blocks'
import type { PrivacyPage } from '@/content/sanity.types'

export async function Privacy(): Promise<ReactNode> {
  const t = await pageWords()
  const { heading, intro, content, omitArrival } = await (await pageContent()).page('privacyPage')
  const hasQuestionnaires = !(await (await pageContent()).hasNone('externalForm'))
  const months = leadExpiryMonths()
  // The site writes these itself, so that the notice follows the settings.
  const added = [
    ...(omitArrival ? [] : section(t('privacy.visitsHeading'), t('privacy.visits'))),
    ...(hasQuestionnaires
      ? section(t('privacy.questionnairesHeading'), t('privacy.questionnaires'))
      : []),
    ...(usesSanityCdn() ? section(t('privacy.cdnHeading'), t('privacy.cdn')) : []),
    ...(months ? section(t('privacy.expiryHeading'), t('privacy.expiry', { months })) : []),
  ]
  return (
    <Page>
      <PageIntro name={t('page.privacyPage')} heading={heading} intro={intro} />
      <div className="container page-end stack">
        {blocksOf(content).length === 0 && (
          <EmptyState heading={t('privacy.noneHeading')}>{t('privacy.noneText')}</EmptyState>
        )}
        <RichText content={[...listOf(content), ...added]} />
      </div>
    </Page>
  )
}

function section(heading: string, text: string): NonNullable<PrivacyPage['content']> {
  return (
    [
      ['h2', heading],
      ['normal', text],
    ] as const
  ).map(([style, words]) => ({
    _type: 'block',
    _key: `${style} ${heading}`,
    style,
    children: [{ _type: 'span', _key: 'text', text: words }],
  }))
}
