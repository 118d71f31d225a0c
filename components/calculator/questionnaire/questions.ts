import type { Step } from '@/calculator/steps'
import { currencyName, STANDARD_CURRENCY } from '@/model/locale/region'
import type { Setup } from '../setup'

export interface Question {
  text: string
  help: string
}

const questionsIn = (currency: string): Record<Step, Question> => ({
  employees: {
    text: 'How many employees do you have?',
    help: 'Count everyone on the payroll, full time or part time.',
  },
  computers: {
    text: 'How many computers do you have?',
    help: 'Count desktops and laptops, wherever they are used.',
  },
  revenue: {
    text: 'What is your annual revenue?',
    help: `In ${currency}. A nonprofit can give its yearly budget.`,
  },
  salary: {
    text: 'What is the median salary?',
    help: `What a typical employee earns in a year, in ${currency}.`,
  },
  itOutsourced: {
    text: 'Is your IT outsourced?',
    help: 'Choose Yes if another company looks after your computers and network.',
  },
  securityExpertise: {
    text: 'Do your IT staff have security expertise?',
    help: 'Choose Yes if they could investigate and contain an attack without outside help.',
  },
  measures: {
    text: 'Which of these do you have in place?',
    help: 'Select all that apply, or none. If you are not sure of one, leave it out.',
  },
  simulation: {
    text: 'How far would an attack spread?',
    help: 'A simulation from your answers. Nothing touches your systems.',
  },
  email: {
    text: 'Where should we send your report?',
    help: 'Your results appear on this page, and we email you the full report as a PDF.',
  },
  name: {
    text: 'What is your name?',
    help: 'So that we know whom to ask for. It is not printed in the report.',
  },
  phone: {
    text: 'What is your phone number?',
    help: 'We may call to offer a consultation about your results.',
  },
  loading: { text: 'Working out the cost', help: 'This takes a few seconds.' },
})

const EMAIL_WITHOUT_MAIL: Question = {
  text: 'What is your email address?',
  help: 'So that we can offer to discuss your results. They appear on this page, with a PDF to download.',
}

export function questionOf(step: Step, { hasMail, pricing }: Setup): Question {
  if (step === 'email' && !hasMail) return EMAIL_WITHOUT_MAIL
  const { currency = STANDARD_CURRENCY } = pricing
  const name =
    currency === STANDARD_CURRENCY ? 'US dollars' : `${currency} (${currencyName(currency)})`
  return questionsIn(name)[step]
}

/** The ids that label the dialog and its inputs for screen readers. */
export const QUESTION_ID = 'calculator-question'
export const HELP_ID = 'calculator-help'
