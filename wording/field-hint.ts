import { contactFields, type ContactField } from '@/model/leads/contact-form'
import type { Translate } from './translate'

/** The sentence shown under a contact field. `problem` is as the API words it, in English. */
export function fieldHint(t: Translate, field: ContactField, problem: string): string {
  const label = t(`field.${field}`)
  if (problem === 'is required') return t('field.required', { field })
  if (problem.startsWith('is longer'))
    return t('field.tooLong', { label, limit: contactFields[field].limit })
  return field === 'email' ? t('field.invalidEmail') : t('field.invalid', { label })
}
