import type { ReactNode } from 'react'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { RichText } from '@/components/rich-text/rich-text'
import { listOf } from '@/content/content'
import { usesSanityCdn } from '@/content/pictures/file-host'
import { leadExpiryMonths } from '@/content/lead-expiry'
import { EmptyState } from '@/components/ui/empty-state'
import { pageContent } from '@/content/page-content'
import { blocksOf } from '@/content/rich-text/blocks'
import type { PrivacyPage } from '@/content/sanity.types'
import { counted } from '@/model/counted'
import { fixedPages } from '@/model/urls/fixed-pages'

const ARRIVAL =
  'Until you close the tab, your browser keeps the first page that you opened here, the name of the site that led you to it, and any campaign tags in its URL. They reach us only if you send an inquiry, and are stored with it, so that we learn what brings people here. This uses no cookie and no other company.'

const SANITY_CDN =
  'Your browser loads pictures and downloads from Sanity, the company that stores this site’s content. Sanity therefore sees your IP address.'

export async function Privacy(): Promise<ReactNode> {
  const { heading, intro, content, omitArrival } = await (await pageContent()).page('privacyPage')
  const months = leadExpiryMonths()
  // The site writes these itself, so that the notice follows the settings.
  const added = [
    ...(omitArrival ? [] : section('How you found us', ARRIVAL)),
    ...(usesSanityCdn() ? section('Pictures and downloads', SANITY_CDN) : []),
    ...(months
      ? section(
          'How long we keep an inquiry',
          `This site erases an inquiry ${counted(months, 'month')} after it arrived.`,
        )
      : []),
  ]
  return (
    <Page>
      <PageIntro name={fixedPages.privacyPage.name} heading={heading} intro={intro} />
      <div className="container page-end stack">
        {blocksOf(content).length === 0 && (
          <EmptyState heading="The notice is not written yet">
            Ask us what we store, and we will tell you.
          </EmptyState>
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
