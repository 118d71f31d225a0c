import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { missingPageMetadata, pageMetadata } from '@/content/seo/metadata'
import { pageContent, pageDocument, pageWords } from '@/content/page-content'
import type { Routed } from '@/content/catalog'
import { filled, plain } from '@/content/text'
import { pagedHref, routes } from '@/model/urls/routes'
import { ArticleList } from './article-list'
import { Blog } from './blog'

interface ArchiveProps {
  type: 'topic' | 'author'
  path: string
  /** Such as `['page', '2']`. */
  paging?: string[]
}

interface Subject {
  address: Routed
  label: string
  intro?: string
}

/** The articles of one topic or author. */
export async function Archive(props: ArchiveProps): Promise<ReactNode> {
  const subject = await subjectOf(props)
  if (!subject) return <Blog notFound />
  const { address, label, intro } = subject
  const articles = await (await pageContent()).articlesOf(address.id)
  return (
    <Page current={routes.blog}>
      <PageIntro name={label} heading={address.title} intro={intro} />
      <div className="container page-end">
        <ArticleList articles={articles} href={address.href} page={pageOf(props)} />
      </div>
    </Page>
  )
}

export async function archiveMetadata(props: ArchiveProps): Promise<Metadata> {
  const t = await pageWords()
  const subject = await subjectOf(props)
  if (!subject) return missingPageMetadata('blogPage')
  const { title, href } = subject.address
  const page = pageOf(props)
  return pageMetadata({
    title: page > 1 ? t('layout.pagedTitle', { title: plain(title), page }) : title,
    description: subject.intro,
    href: pagedHref(href, page),
    imageOf: href,
  })
}

const pageOf = ({ paging }: ArchiveProps): number => Number(paging?.[1]) || 1

async function subjectOf({ type, path }: ArchiveProps): Promise<Subject | undefined> {
  const t = await pageWords()
  if (type === 'topic') {
    const topic = await pageDocument('topic', path)
    return topic && { address: topic.address, label: t('blog.topic'), intro: topic.description }
  }
  const author = await pageDocument('author', path)
  return (
    author && {
      address: author.address,
      label: filled(author.title) ?? t('blog.author'),
      intro: author.signatureText,
    }
  )
}
