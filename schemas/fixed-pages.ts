// The document behind each page in model/urls/fixed-pages.ts.
import { BillIcon, BookIcon, CaseIcon, EnvelopeIcon, HomeIcon, LockIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType, type DocumentDefinition } from 'sanity'
import { documentTitleOf, fixedPageList, type FixedPage } from '@/model/urls/fixed-pages'
import { calculatorFields, calculatorSwitch } from './calculator-page'
import { headingField, searchDescriptionField } from './fields'
import { homePageFields } from './home-page'

const opening = [
  headingField,
  defineField({ name: 'intro', title: 'Introduction', type: 'text', rows: 3 }),
]

const content = defineField({ name: 'content', type: 'richText' })

const omitArrival = defineField({
  name: 'omitArrival',
  title: 'Do not count visits',
  description:
    'Unless you turn this on, the site counts visits without cookies, each lead says how its visit began, and this notice has a section that says so.',
  type: 'boolean',
  initialValue: false,
})

const serviceOrder = defineField({
  name: 'order',
  title: 'Order of the services',
  description: 'Move a service with its arrows, then publish this page.',
  type: 'array',
  of: [defineArrayMember({ type: 'reference', to: [{ type: 'service' }], weak: true })],
})

const forms: Record<FixedPage, Pick<DocumentDefinition, 'icon' | 'fields'>> = {
  homePage: { icon: HomeIcon, fields: homePageFields },
  servicesPage: { icon: CaseIcon, fields: [serviceOrder, ...opening] },
  blogPage: { icon: BookIcon, fields: opening },
  contactPage: { icon: EnvelopeIcon, fields: opening },
  calculatorPage: { icon: BillIcon, fields: [calculatorSwitch, ...opening, ...calculatorFields] },
  privacyPage: { icon: LockIcon, fields: [...opening, content, omitArrival] },
}

export const fixedPageDefinitions = fixedPageList.map(({ type }) =>
  defineType({
    name: type,
    title: documentTitleOf(type),
    type: 'document',
    icon: forms[type].icon,
    fields: [...forms[type].fields, searchDescriptionField],
    preview: { prepare: () => ({ title: documentTitleOf(type) }) },
  }),
)
