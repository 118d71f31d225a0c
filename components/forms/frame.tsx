import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { pageWords } from '@/content/page-content'
import styles from './frame.module.css'

const DEFAULT_HEIGHT = 1000

/** A questionnaire that a form service provides. */
export async function Frame({
  url,
  title,
  height,
}: {
  url: URL
  title: string
  height?: number
}): Promise<ReactNode> {
  const t = await pageWords()
  return (
    <div className={styles.questionnaire}>
      <div className={`small-text ${styles.bar}`}>
        <p>{t('form.providedBy', { host: url.hostname })}</p>
        <a href={url.href} target="_blank" rel="noopener noreferrer">
          {t('form.openInTab')}
          <Icon name="external" size={18} />
        </a>
      </div>
      <iframe
        src={url.href}
        title={title}
        height={Number(height) > 0 ? Number(height) : DEFAULT_HEIGHT}
        sandbox="allow-scripts allow-same-origin allow-forms allow-modals allow-downloads allow-popups allow-popups-to-escape-sandbox"
      />
      <p className={`small-text ${styles.blank}`}>{t('form.frameBlank')}</p>
    </div>
  )
}
