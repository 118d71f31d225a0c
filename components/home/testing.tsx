import type { ReactNode } from 'react'
import { Picture } from '@/components/ui/picture'
import { listOf } from '@/content/content'
import { isDead, linkResolver } from '@/content/links/links'
import { pageContent, pageWords } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import type { HomePage } from '@/content/sanity.types'
import { filled } from '@/content/text'
import styles from './testing.module.css'
import home from './home.module.css'

export async function Testing({ testing }: { testing: HomePage['testing'] }): Promise<ReactNode> {
  const t = await pageWords()
  if (!testing || !filled(testing.heading)) return null
  const points = listOf(testing.points).filter(({ heading }) => filled(heading))
  const link = (await linkResolver(await pageContent()))(testing.buttonLink)
  return (
    <section className={`on-dark section ${styles.testing}`}>
      <div className={`container stack ${home.pictured} ${styles.columns}`}>
        <Picture image={testing.image} maxWidth={600} />
        <div className={`stack ${styles.words}`}>
          <h2>{testing.heading}</h2>
          {filled(testing.text) && <p className="lead">{testing.text}</p>}
          {points.map(({ heading, text }, at) => (
            <div key={at} className={styles.point}>
              <h3>{heading}</h3>
              <p className="card-text">{filled(text)}</p>
            </div>
          ))}
          <a href={link?.href ?? routes.services} className="button screen-only">
            {(!isDead(testing.buttonLink, link) && filled(testing.buttonLabel)) ||
              t('home.seeServices')}
          </a>
        </div>
      </div>
    </section>
  )
}
