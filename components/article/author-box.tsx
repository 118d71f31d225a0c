import type { ReactNode } from 'react'
import { MoreLink } from '@/components/ui/more-link'
import { Picture } from '@/components/ui/picture'
import type { Author } from '@/content/content'
import { routes } from '@/model/urls/routes'
import { filled, plain } from '@/content/text'
import styles from './author-box.module.css'
import { pageWords } from '@/content/page-content'

/** `href` is the author's own page, if they have one. */
export async function AuthorBox({
  author,
  href,
  isOnly,
}: {
  author: Author
  isOnly: boolean
  href?: string
}): Promise<ReactNode> {
  const t = await pageWords()
  return (
    <section
      aria-label={t('article.aboutAuthor') + (isOnly ? '' : `: ${plain(author.name)}`)}
      className={`row ${styles.author}`}
    >
      <Picture image={author.image} alt="" maxWidth={88} ratio={1} />
      <div>
        <h2 className="heading-s">{author.name}</h2>
        {filled(author.title) && <p className={`soft ${styles.title}`}>{author.title}</p>}
        {filled(author.signatureText) && <p className="card-text">{author.signatureText}</p>}
        <span className={`screen-only row ${styles.links}`}>
          {href && <MoreLink href={href}>{t('article.authorsArticles')}</MoreLink>}
          <MoreLink href={routes.contact}>{t('layout.getInTouch')}</MoreLink>
        </span>
      </div>
    </section>
  )
}
