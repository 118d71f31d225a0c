import { stegaClean } from '@sanity/client/stega'
import type { ReactNode } from 'react'
import { pageWords } from '@/content/page-content'
import { highlight } from '@/content/rich-text/highlight'
import type { Code } from '@/content/sanity.types'
import { filled, plain } from '@/content/text'
import { codeLanguageOf, codeLanguages } from '@/model/rich-text/code-languages'
import styles from './code.module.css'

/** How many characters fit in the text's column. */
const COLUMN_CHARACTERS = 72

export async function CodeBlock({ value }: { value: Code }): Promise<ReactNode> {
  const t = await pageWords()
  if (!filled(value.code)) return null
  const code = stegaClean(value.code!)
  const typed = plain(value.language).slice(0, 40)
  const language = codeLanguageOf(typed)
  const title = language ? codeLanguages[language][0] : typed
  const names = new Set([language, typed.toLowerCase().replace(/[^\w+#-]+/g, '-')].filter(Boolean))
  return (
    <div
      className={styles.code}
      data-spread={code.split('\n').some(({ length }) => length > COLUMN_CHARACTERS) || undefined}
    >
      <div className={`inline ${styles.bar}`}>
        <span>{title}</span>
        <button
          type="button"
          className="screen-only"
          aria-live="polite"
          data-copied={t('text.copied')}
        >
          {t('text.copy')}
        </button>
      </div>
      <pre
        role="group"
        tabIndex={0}
        aria-label={[t('text.code'), title].filter(Boolean).join(': ')}
      >
        <code className={[...names].map((name) => `language-${name}`).join(' ') || undefined}>
          {highlight(code, language).map(({ text, color }, at) =>
            color ? (
              <span key={at} className={`token ${color}`}>
                {text}
              </span>
            ) : (
              text
            ),
          )}
        </code>
      </pre>
    </div>
  )
}
