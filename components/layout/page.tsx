import type { ReactNode } from 'react'
import type { Thing } from 'schema-dts'
import { pageBrand, pageSettings, pageWords } from '@/content/page-content'
import { pageGraph } from '@/content/seo/structured-data'
import { Footer } from './footer'
import { Header, ReducedHeader } from './header'
import styles from './page.module.css'

interface PageProps {
  /** The URL of the menu item to highlight. */
  current?: string
  reducedHeader?: boolean
  /** Structured data about this page, for search engines. */
  about?: Thing[]
  /** Set when this page is shown in place of one that does not exist. */
  notFound?: boolean
  children: ReactNode
}

/** Each page renders the header and footer, because a layout is not told which page it holds. */
export async function Page({
  current,
  reducedHeader,
  about = [],
  notFound,
  children,
}: PageProps): Promise<ReactNode> {
  const t = await pageWords()
  const [settings, brand] = await Promise.all([pageSettings(), pageBrand()])
  // Escaped, so that no title can close the script.
  const graph = JSON.stringify(pageGraph(settings, brand, about)).replaceAll('<', '\\u003c')
  return (
    <>
      <a href="#main" className={`button screen-only ${styles.skip}`}>
        {t('layout.skip')}
      </a>
      {reducedHeader ? <ReducedHeader /> : <Header current={current} />}
      <main id="main" tabIndex={-1}>
        {notFound && <p className={styles.notFound}>{t('layout.notFound')}</p>}
        {children}
      </main>
      <Footer />
      <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: graph }} />
    </>
  )
}
