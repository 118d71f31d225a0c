import type { ReactNode } from 'react'
import { Brand } from '@/components/layout/brand'
import { MoreLink } from '@/components/ui/more-link'
import { Picture } from '@/components/ui/picture'
import type { DocumentOf } from '@/content/content'
import { isDead, linkResolver } from '@/content/links/links'
import { pageContent, pageSettings, pageWords } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import { filled, plain } from '@/content/text'
import styles from './hero.module.css'
import home from './home.module.css'

export async function Hero({
  hero,
  greeting,
  hasForm,
}: DocumentOf<'homePage'> & { hasForm: boolean }): Promise<ReactNode> {
  const t = await pageWords()
  const { companyName } = await pageSettings()
  const content = await pageContent()
  const resolve = await linkResolver(content)
  const link = resolve(hero?.buttonLink)
  const services = { label: t('home.whatWeDo'), href: routes.services }
  const more =
    resolve(hero?.moreLink) ?? ((await content.hasNone('service')) ? undefined : services)
  return (
    <section className={`on-dark ${styles.hero}`}>
      <div className={`container stack ${home.pictured}`}>
        <div className="stack">
          <div className={styles.brand}>
            <Brand />
          </div>
          {filled(hero?.eyebrow) && <p className="eyebrow">{hero?.eyebrow}</p>}
          <h1>{filled(hero?.heading) ?? companyName}</h1>
          {filled(hero?.text) && <p className="lead">{hero?.text}</p>}
          <div className={`screen-only row ${styles.actions}`}>
            <a
              href={link?.href ?? (hasForm ? '#contact' : routes.contact)}
              className="button"
              data-message={plain(greeting)}
            >
              {(!isDead(hero?.buttonLink, link) && filled(hero?.buttonLabel)) ||
                t('layout.getInTouch')}
            </a>
            {more && <MoreLink href={more.href}>{more.label}</MoreLink>}
          </div>
        </div>
        <Picture image={hero?.image} maxWidth={640} eager fetchPriority="high" />
      </div>
    </section>
  )
}
