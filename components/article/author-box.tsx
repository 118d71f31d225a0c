import type { ReactNode } from 'react'
import { MoreLink } from '@/components/ui/more-link'
import { Picture } from '@/components/ui/picture'
import type { Article } from '@/content/content'
import { routes } from '@/model/urls/routes'
import { filled } from '@/content/text'
import styles from './author-box.module.css'

/** `href` is the author's own page, if they have one. */
export function AuthorBox({
  author,
  href,
}: {
  author: Article['author']
  href?: string
}): ReactNode {
  if (!author || !filled(author.name)) return null
  return (
    <section aria-label="About the author" className={`row ${styles.author}`}>
      <Picture image={author.image} alt="" maxWidth={88} ratio={1} />
      <div>
        <h2 className="heading-s">{author.name}</h2>
        {filled(author.title) && <p className={`soft ${styles.title}`}>{author.title}</p>}
        {filled(author.signatureText) && <p className="card-text">{author.signatureText}</p>}
        <span className={`screen-only row ${styles.links}`}>
          {href && <MoreLink href={href}>All their articles</MoreLink>}
          <MoreLink href={routes.contact}>Get in touch</MoreLink>
        </span>
      </div>
    </section>
  )
}
