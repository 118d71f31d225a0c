import { defineArrayMember, defineField, type NumberRule, type StringRule } from 'sanity'
import {
  CLAIM_LIMITS,
  currencyWithoutRates,
  HOURS_RANGE,
  isAmount,
  MEASURE_NAMES,
  rateNames,
  STANDARD_RATES,
} from '@/model/calculator-settings'
import { knownCurrency } from '@/model/locale/region'
import { articleReference } from './fields'

const rateTitles: Record<(typeof rateNames)[number], string> = {
  ransomPerEndpoint: 'Ransom for each computer',
  outsourcedItHourly: 'An hour of outsourced IT',
  securityHourly: 'An hour of a security specialist',
  itSalary: 'Yearly salary of in-house IT staff',
}

const wholeAmount = (rule: NumberRule): NumberRule =>
  rule.custom((value) =>
    value === undefined || isAmount(value) ? true : 'Enter a whole amount in digits, such as 1500.',
  )

const currencyCode = (rule: StringRule): StringRule =>
  rule.custom((code) => (!code || knownCurrency(code) ? true : 'Choose a currency from the list.'))

const shortLine = (rule: StringRule): StringRule[] => [
  rule.required().max(2 * CLAIM_LIMITS.length),
  rule.max(CLAIM_LIMITS.length).warning('This is long, and may add a page to the report.'),
]

const claim = defineArrayMember({
  name: 'claim',
  title: 'Figure',
  type: 'object',
  fields: [
    defineField({
      name: 'label',
      title: 'What it is',
      description: 'Such as “Average claim, all firms”.',
      type: 'string',
      validation: shortLine,
    }),
    defineField({
      name: 'amount',
      type: 'number',
      validation: (rule) => wholeAmount(rule.required()),
    }),
    defineField({
      name: 'currency',
      description: 'As the source gives it. It is never converted.',
      type: 'string',
      validation: (rule) => currencyCode(rule.required()),
    }),
    defineField({
      name: 'source',
      description: 'Who published it, and where.',
      type: 'string',
      validation: shortLine,
    }),
    defineField({
      name: 'year',
      description: 'The year that the figure is about.',
      type: 'number',
      validation: (rule) => rule.required().integer().min(2000).max(2100),
    }),
  ],
  preview: {
    select: { title: 'label', amount: 'amount', currency: 'currency', source: 'source' },
    prepare: ({ title, amount, currency = '', source = '' }) => ({
      title,
      subtitle: `${currency} ${amount?.toLocaleString() ?? ''} · ${source}`,
    }),
  },
})

export const calculatorSwitch = defineField({
  name: 'hidden',
  title: 'Take the calculator off the site',
  description:
    'Its page, its invitations and every link to it go. Reports that were sent still open. Words about it in your own text stay, without the link.',
  type: 'boolean',
  initialValue: false,
})

export const calculatorFields = [
  defineField({
    name: 'isPhoneOptional',
    title: 'Let visitors leave out their phone number',
    type: 'boolean',
    initialValue: false,
  }),
  defineField({
    name: 'currency',
    description:
      'For new reports. Any currency but US dollars needs all four rates below. Reports that were sent keep their currency and rates.',
    type: 'string',
    validation: (rule) => [
      currencyCode(rule),
      rule.custom((currency, { document }) =>
        currencyWithoutRates({ currency, rates: Object(document?.rates) })
          ? 'Enter all four rates below in this currency. The standard ones are in dollars.'
          : true,
      ),
    ],
  }),
  defineField({
    name: 'rates',
    description: 'In that currency. In US dollars, an empty one keeps the standard figure of 2019.',
    type: 'object',
    options: { collapsible: false },
    fields: [
      ...rateNames.map((name) =>
        defineField({
          name,
          title: rateTitles[name],
          type: 'number',
          placeholder: String(STANDARD_RATES[name]),
          validation: wholeAmount,
        }),
      ),
      defineField({
        name: 'responseHours',
        title: 'Hours of incident response',
        description: 'How long a security specialist works on one attack.',
        type: 'number',
        placeholder: String(STANDARD_RATES.responseHours),
        validation: (rule) => rule.integer().min(HOURS_RANGE.least).max(HOURS_RANGE.most),
      }),
    ],
  }),
  defineField({
    name: 'claims',
    title: 'Published claim figures',
    description: `The report sets its estimate beside up to ${CLAIM_LIMITS.count}. Only figures in one currency can share the chart’s scale, so change one to a figure in yours.`,
    type: 'array',
    of: [claim],
    validation: (rule) => rule.max(CLAIM_LIMITS.count),
  }),
  defineField({
    name: 'hideClaims',
    title: 'Show no claim figures',
    type: 'boolean',
    initialValue: false,
  }),
  defineField({
    name: 'guides',
    title: 'Articles for the savings',
    description:
      'The report links each missing measure to one. An empty one leads to the starter article, while that is published.',
    type: 'object',
    options: { collapsible: true, collapsed: true },
    fields: Object.entries(MEASURE_NAMES).map(([name, title]) =>
      defineField({ name, title, ...articleReference }),
    ),
  }),
]
