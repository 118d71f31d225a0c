import type { ChangeEvent, ReactNode, SyntheticEvent } from 'react'
import {
  answerLimits,
  CONTACT_KEYS,
  type AnswerProblem,
  type Field,
  type Form,
} from '@/model/questionnaires/answers'
import { inputName, seenName } from '@/model/questionnaires/form-fields'
import { digestOf } from '@/model/questionnaires/response'
import { valuesInWords } from '@/wording/answers-in-words'
import type { Translate } from '@/wording/translate'
import type { AnswerState, AnswerStore } from './answer-store'
import styles from './form.module.css'
import { controlId, FILE_LIMITS, problemInWords } from './notices'

interface Props {
  field: Field
  t: Translate
  form: Form
  store: AnswerStore
  state: AnswerState
  problems: AnswerProblem[]
}

/** A question with its help, its problem and its control. */
export function QuestionField(props: Props): ReactNode {
  const { field, t, form, state, problems } = props
  const { name, question, values } = field
  const { kind, label, help, required, options } = question
  const id = controlId(name)
  const problem = problems.find((each) => each.field.name === name)
  const isSet = options.length > 0 || kind === 'group' || (kind === 'file' && !form.takesFiles)
  const notes = [
    help,
    kind === 'choices' && t('form.selectAll'),
    kind === 'file' && t(form.takesFiles ? 'form.fileLimits' : 'form.fileNeedsLink', FILE_LIMITS),
  ].filter(Boolean)
  const describedBy =
    [notes.length > 0 && `${id}-help`, problem && `${id}-problem`].filter(Boolean).join(' ') ||
    undefined
  const title = (
    <>
      <span>{label}</span>{' '}
      {!required && <span className={styles.optional}>{t('field.optional')}</span>}
    </>
  )
  const Box = isSet ? 'fieldset' : 'div'
  const control = {
    id,
    name: inputName(name),
    'aria-describedby': describedBy,
    'aria-invalid': problem && true,
  }
  return (
    <Box
      data-question
      tabIndex={-1}
      id={isSet ? id : undefined}
      aria-describedby={isSet ? describedBy : undefined}
      className={`${styles.question} ${problem ? styles.invalid : ''}`}
    >
      {isSet ? <legend>{title}</legend> : <label htmlFor={id}>{title}</label>}
      {notes.length > 0 && (
        <p id={`${id}-help`} className={`small-text ${styles.typed}`}>
          {notes.join(' ')}
        </p>
      )}
      {problem && (
        <p id={`${id}-problem`} className={`problem ${styles.problem}`}>
          {problemInWords(problem, t)}
        </p>
      )}
      {kind !== 'group' && (
        <input
          type="hidden"
          name={seenName(name)}
          value={digestOf(kind === 'file' ? [] : values)}
        />
      )}
      {kind === 'group' ? (
        <Rows {...props} />
      ) : kind === 'file' ? (
        <Files {...props} control={control} />
      ) : isSet ? (
        <Options {...props} />
      ) : (
        <Text {...props} control={control} />
      )}
      {state.saved.otherEntries
        ?.filter((other) => other.field === name)
        .map((other, at) => (
          <div key={at} className={styles.note}>
            <p className={styles.typed}>
              {t('form.otherAnswer', {
                answer: valuesInWords(question, other.values, t, form.language),
              })}
            </p>
            <button name="action" value={`discard:${name}`} className={styles.link}>
              {t('form.discardOther')}
            </button>
          </div>
        ))}
    </Box>
  )
}

/** It is no date, so it is shown as a problem. */
const UNFINISHED_DATE = '?'

type WithControl = Props & { control: object }

const INPUTS: Record<string, object> = {
  [CONTACT_KEYS.name]: { autoComplete: 'name' },
  [CONTACT_KEYS.email]: {
    autoComplete: 'email',
    inputMode: 'email',
    autoCapitalize: 'none',
    dir: 'ltr',
  },
}

/** It has no `maxLength`, which would silently cut pasted text. */
function Text({ field: { name, question, values }, store, control }: WithControl): ReactNode {
  const { kind, key, required } = question
  const common = {
    ...control,
    value: values[0] ?? '',
    required,
    dir: 'auto',
    // Answers are confidential, so the browser must not remember them or send them to a spell checker.
    autoComplete: 'off',
    spellCheck: false,
    className: `input ${kind === 'number' || kind === 'date' ? styles.short : ''}`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      store.change(name, [target.value]),
  }
  if (kind === 'paragraph') return <textarea {...common} rows={5} />
  if (kind === 'date') {
    // A browser reports a half-typed date as empty, and sends no change for it.
    const checkDate = ({ currentTarget: input }: SyntheticEvent<HTMLInputElement>): void => {
      const value = input.validity.badInput ? UNFINISHED_DATE : input.value
      if (value !== common.value) store.change(name, [value])
    }
    const value = common.value === UNFINISHED_DATE ? '' : common.value
    return <input {...common} type="date" value={value} onKeyUp={checkDate} onBlur={checkDate} />
  }
  // `type="number"` is not used, because it refuses commas and accepts `1e6`.
  return (
    <input
      {...common}
      type="text"
      inputMode={kind === 'number' ? 'decimal' : undefined}
      {...(Object.hasOwn(INPUTS, key) && INPUTS[key])}
    />
  )
}

function Options({ field: { name, question, values }, t, store }: Props): ReactNode {
  const { kind, options, required } = question
  const isSeveral = kind === 'choices'
  const choose = (option: string, isOn: boolean): void =>
    store.change(
      name,
      isSeveral
        ? options.filter((each) => (each === option ? isOn : values.includes(each)))
        : [option],
    )
  return (
    <>
      {options.map((option) => (
        <label key={option} className={styles.option}>
          <input
            type={isSeveral ? 'checkbox' : 'radio'}
            name={inputName(name)}
            value={option}
            checked={values.includes(option)}
            onChange={({ target }) => choose(option, target.checked)}
          />
          <span>{valuesInWords(question, [option], t)}</span>
        </label>
      ))}
      {!isSeveral && !required && values.length > 0 && (
        <button name="action" value={`clear:${name}`} className={styles.link}>
          {t('form.clear')}
        </button>
      )}
    </>
  )
}

function Files({ field: { name }, t, form, store, state, control }: WithControl): ReactNode {
  const add = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    for (const file of target.files ?? []) store.upload(name, file)
    target.value = ''
  }
  return (
    <>
      {state.saved.files
        ?.filter(({ field }) => field === name)
        .map((file) => (
          <p key={file._key} className={`row ${styles.file}`}>
            <bdi>{file.name}</bdi>
            <button
              name="action"
              value={`remove-file:${file._key}`}
              aria-label={`${t('form.remove')}: ${file.name}`}
              className={styles.link}
            >
              {t('form.remove')}
            </button>
          </p>
        ))}
      {form.takesFiles && (
        <input {...control} type="file" multiple className={styles.chooser} onChange={add} />
      )}
    </>
  )
}

function Rows(props: Props): ReactNode {
  const { field, t } = props
  return (
    <>
      {field.rows.map(({ id, fields }, at) => {
        const title = t('form.row', { label: field.question.label, number: at + 1 })
        return (
          <fieldset key={id} data-row={id} className={`stack ${styles.row}`}>
            <legend className="eyebrow">{title}</legend>
            {fields.map((inner) => (
              <QuestionField key={inner.name} {...props} field={inner} />
            ))}
            {field.rows.length > 1 && (
              <button
                name="action"
                value={`remove:${field.name}.${id}`}
                aria-label={`${t('form.remove')}: ${title}`}
                className={styles.link}
              >
                {t('form.remove')}
              </button>
            )}
          </fieldset>
        )
      })}
      {field.rows.length < answerLimits.rows && (
        <button
          name="action"
          value={`add:${field.name}`}
          className={`button secondary ${styles.add}`}
        >
          {t('form.addAnother')}
        </button>
      )}
    </>
  )
}
