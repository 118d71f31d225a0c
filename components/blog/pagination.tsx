import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { pagedHref } from '@/model/urls/routes'
import styles from './pagination.module.css'
import { pageWords } from '@/content/page-content'

interface PaginationProps {
  href: string
  page: number
  count: number
}

export async function Pagination({ href, page, count }: PaginationProps): Promise<ReactNode> {
  const t = await pageWords()
  if (count === 1) return null
  return (
    <nav aria-label={t('blog.pages')} className={`screen-only ${styles.pagination}`}>
      {page > 1 && (
        <a href={pagedHref(href, page - 1)} rel="prev" className="button secondary">
          <Icon name="arrowLeft" />
          {t('blog.newer')}
        </a>
      )}
      <p className="small-text">{t('blog.pageOf', { page, count })}</p>
      {page < count && (
        <a href={pagedHref(href, page + 1)} rel="next" className="button secondary">
          {t('blog.older')}
          <Icon name="arrowRight" />
        </a>
      )}
    </nav>
  )
}
