import type { ReactNode } from 'react'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { EmptyState } from '@/components/ui/empty-state'
import { Icon } from '@/components/ui/icon'
import type { RoutedDocument } from '@/content/content'
import { httpsUrl } from '@/model/rich-text/embeds'
import { routes } from '@/model/urls/routes'
import { filled, plain } from '@/content/text'
import styles from './questionnaire.module.css'

const DEFAULT_HEIGHT = 1000

/** The starter questionnaires' URLs, where no form is. */
const PLACEHOLDER =
  /^https:\/\/forms\.example\.com\/(onboarding|(operational|technical)-questionnaire)$/

export function Questionnaire({ form }: { form: RoutedDocument<'externalForm'> }): ReactNode {
  const url = httpsUrl(plain(form.form_url))
  const isPlaceholder = PLACEHOLDER.test(url?.href ?? '')
  const name = filled(form.name) ?? 'Questionnaire'
  return (
    <Page>
      <PageIntro name="For clients" heading={name} intro={form.intro} />
      <div className={`container page-end ${styles.questionnaire}`}>
        {url && !isPlaceholder ? (
          <>
            <div className={`small-text ${styles.bar}`}>
              <p>This form is provided by {url.hostname}.</p>
              <a href={url.href} target="_blank" rel="noopener noreferrer">
                Open it in a new tab
                <Icon name="external" size={18} />
              </a>
            </div>
            <iframe
              src={url.href}
              title={plain(name)}
              height={Number(form.height) > 0 ? Number(form.height) : DEFAULT_HEIGHT}
              sandbox="allow-scripts allow-same-origin allow-forms allow-modals allow-downloads allow-popups allow-popups-to-escape-sandbox"
            />
          </>
        ) : (
          <EmptyState
            heading={
              isPlaceholder ? 'This questionnaire is a placeholder' : 'This form is not ready yet'
            }
          >
            Please <a href={routes.contact}>contact us</a>, and we will send you the form.
          </EmptyState>
        )}
      </div>
    </Page>
  )
}
