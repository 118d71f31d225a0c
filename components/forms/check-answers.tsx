import type { ReactNode } from 'react'
import type { Field, Form } from '@/model/questionnaires/answers'
import type { Entry } from '@/model/questionnaires/response'
import { answersInWords } from '@/wording/answers-in-words'
import type { Translate } from '@/wording/translate'
import styles from './form.module.css'

interface Props {
  t: Translate
  form: Form
  sections: Field[][]
  otherEntries?: Entry[]
}

export function CheckAnswers({ t, form, sections, otherEntries }: Props): ReactNode {
  return sections.map((fields, at) => {
    const title = form.sections[at]!.title || t('form.untitled')
    return (
      fields.length > 0 && (
        <section key={at} className={styles.check}>
          <div className="inline">
            <h3>{title}</h3>
            <button
              name="action"
              value={`go:${at}`}
              aria-label={`${t('form.change')}: ${title}`}
              className={styles.link}
            >
              {t('form.change')}
            </button>
          </div>
          <dl>
            {answersInWords(fields, t, form.language, otherEntries).map(
              ({ field, label, value, others }) => (
                <div key={field.name}>
                  <dt>{label}</dt>
                  <dd dir="auto" className={`${styles.typed} ${value ? '' : 'soft'}`}>
                    {[
                      value || t('form.notAnswered'),
                      ...others.map((answer) => t('form.otherAnswer', { answer })),
                    ].join('\n')}
                  </dd>
                </div>
              ),
            )}
          </dl>
        </section>
      )
    )
  })
}
