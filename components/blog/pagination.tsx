import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { pagedHref } from '@/model/urls/routes'
import styles from './pagination.module.css'

interface PaginationProps {
  href: string
  page: number
  count: number
}

export function Pagination({ href, page, count }: PaginationProps): ReactNode {
  if (count === 1) return null
  return (
    <nav aria-label="Pages of the blog" className={`screen-only ${styles.pagination}`}>
      {page > 1 && (
        <a href={pagedHref(href, page - 1)} rel="prev" className="button secondary">
          <Icon name="arrowLeft" />
          Newer
        </a>
      )}
      <p className="small-text">
        Page {page} of {count}
      </p>
      {page < count && (
        <a href={pagedHref(href, page + 1)} rel="next" className="button secondary">
          Older
          <Icon name="arrowRight" />
        </a>
      )}
    </nav>
  )
}
