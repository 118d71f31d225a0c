import { pricingFor, type Entries, type Step } from '@/calculator/steps'
import { STANDARD_CURRENCY } from '@/model/locale/region'
import { translator } from '@/wording/translate'
import type { Setup } from '../setup'

export function questionOf(
  step: Step,
  entries: Entries,
  setup: Setup,
): { text: string; help: string } {
  const t = translator(setup.wording)
  const id = step === 'email' && !setup.hasMail ? 'emailWithoutMail' : step
  const { currency: code = STANDARD_CURRENCY } = pricingFor(entries, setup.pricing)
  const names = new Intl.DisplayNames(setup.wording.catalogLanguage, { type: 'currency' })
  const currency =
    code === STANDARD_CURRENCY ? t('calculator.usDollars') : `${code} (${names.of(code)})`
  const optional = step === 'phone' && setup.isPhoneOptional ? ` ${t('field.optional')}` : ''
  return {
    text: t(`calculator.question.${id}`) + optional,
    help: t(`calculator.help.${id}`, { currency }),
  }
}

/** The ids that label the dialog and its inputs for screen readers. */
export const QUESTION_ID = 'calculator-question'
export const HELP_ID = 'calculator-help'
