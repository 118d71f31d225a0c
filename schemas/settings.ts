import { CogIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType, type StringRule } from 'sanity'
import { knownLanguage } from '@/model/locale/language'
import { knownCountry } from '@/model/locale/region'
import { builtInSynonyms, synonymGroupsIn } from '@/model/synonyms'
import { knownTimeZone } from '@/model/locale/time-zone'
import { readColor } from '@/platform/accent'
import { profileProblem } from './addresses'
import { buttonLabelField, headingField, textField, nameField } from './fields'
import { linkListField } from './links'
import { httpsUrl } from '@/model/rich-text/embeds'
import { securityContact } from '@/model/security-contact'
import { isMessageKey, overrideProblem } from '@/wording/overrides'

const httpsLink = (rule: StringRule): StringRule =>
  rule.custom((url) =>
    !url?.trim() || httpsUrl(url.trim()) ? true : 'Paste the whole URL, starting with https://.',
  )

const company = [
  nameField('companyName', 'Company name', 'Give the company’s name.'),
  defineField({
    name: 'tagline',
    description: 'One line about the company, shown in the footer.',
    type: 'string',
  }),
  defineField({
    name: 'email',
    title: 'Email address',
    description: 'Shown on every page.',
    type: 'email',
  }),
  defineField({ name: 'phone', title: 'Phone number', type: 'string' }),
  defineField({
    name: 'address',
    title: 'Postal address',
    description:
      'As on an envelope. Shown with your email and phone, and on the calculator’s report.',
    type: 'text',
    rows: 3,
    validation: (rule) =>
      rule.max(200).warning('This is long for a postal address, and may add a page to the report.'),
  }),
  defineField({
    name: 'legalLine',
    title: 'Legal line',
    description:
      'Such as where the company is registered, and its number. Shown in the footer, and on the calculator’s report.',
    type: 'string',
    validation: (rule) =>
      rule.max(300).warning('This is long for one line, and may add a page to the report.'),
  }),
]

const brand = [
  defineField({
    name: 'logo',
    description:
      'A square mark works best. It stands beside the company name and is the browser tab’s icon.',
    type: 'image',
    options: { hotspot: true },
  }),
  defineField({
    name: 'accentColor',
    title: 'Accent color',
    description:
      'Your company’s color, for the site, its sharing pictures, mail, the PDF and sign-in. Lighter and darker shades are made from it, so that text can always be read.',
    type: 'string',
    validation: (rule) =>
      rule.custom((color) =>
        !color || readColor(color)
          ? true
          : 'This is not a solid color. Type one such as #1a73e8 or rgb(26, 115, 232), or use the picker.',
      ),
  }),
]

const links = [
  linkListField(
    'menu',
    'Menu',
    'Up to eight short items fit. While this is empty, the menu has Home, Services, Blog and Contact.',
  ),
  linkListField(
    'footerLinks',
    'Links in the footer',
    'While this is empty, the footer repeats the menu and adds the calculator and the privacy notice.',
  ),
  defineField({
    name: 'socialLinks',
    title: 'Social links',
    description: 'The URLs of your profiles, such as on LinkedIn. Shown in the footer.',
    type: 'array',
    of: [defineArrayMember({ type: 'string', title: 'URL' })],
    validation: (rule) =>
      rule.custom((addresses?: string[]) => addresses?.map(profileProblem).find(Boolean) ?? true),
  }),
]

const region = [
  defineField({
    name: 'country',
    description:
      'The calculator takes this country’s phone numbers without a country code, and makes its PDF in the paper size used there.',
    type: 'string',
    validation: (rule) =>
      rule.custom((code) =>
        !code || knownCountry(code) ? true : 'Choose a country from the list.',
      ),
  }),
  defineField({
    name: 'language',
    description:
      'The language of the site’s own words, dates and numbers. It speaks English, German, French and Spanish; for any other, translate it under Wording. What you write is never translated.',
    type: 'string',
    validation: (rule) =>
      rule.custom((tag) =>
        !tag?.trim() || knownLanguage(tag)
          ? true
          : 'This is not a language’s code. Choose from the list, or type one such as en-GB or de.',
      ),
  }),
  defineField({
    name: 'timeZone',
    title: 'Time zone',
    description:
      'Where the company is. Everyone schedules in this zone. It also decides the month that readers see on an article, and the year in the footer.',
    type: 'string',
    validation: (rule) =>
      rule
        .custom((zone) =>
          !zone || knownTimeZone(zone)
            ? true
            : 'This is not a time zone, so the site uses UTC. Choose one from the list.',
        )
        .warning(),
  }),
  defineField({
    name: 'showsDay',
    title: 'Show the day in an article’s date',
    description: 'Otherwise readers see the month and the year.',
    type: 'boolean',
    initialValue: false,
  }),
]

const security = [
  defineField({
    name: 'security',
    title: 'Reports of vulnerabilities',
    description: 'Published at /.well-known/security.txt, where researchers look for it.',
    type: 'object',
    options: { collapsible: false },
    fields: [
      defineField({
        name: 'contact',
        description:
          'An email address, or the URL of a form. Without it, the company’s email address is given.',
        type: 'string',
        validation: (rule) =>
          rule.custom((contact) =>
            !contact?.trim() || securityContact(contact)
              ? true
              : 'Enter an email address, or a URL that starts with https://.',
          ),
      }),
      defineField({
        name: 'encryptionUrl',
        title: 'URL of your public key',
        type: 'string',
        validation: httpsLink,
      }),
      defineField({
        name: 'policyUrl',
        title: 'URL of your disclosure policy',
        type: 'string',
        validation: httpsLink,
      }),
    ],
  }),
]

const wording = [
  defineField({
    name: 'wording',
    title: 'The site’s own words',
    description:
      'Buttons, forms, the calculator, its report and the mail to visitors. Search for a text to change it.',
    type: 'array',
    of: [
      defineArrayMember({
        name: 'override',
        type: 'object',
        fields: [
          defineField({ name: 'key', type: 'string' }),
          defineField({
            name: 'text',
            type: 'text',
            validation: (rule) =>
              rule.custom((text, { parent }) => {
                const { key } = Object(parent)
                if (!isMessageKey(key)) return 'The site has no text with this key. Remove it.'
                return overrideProblem(key, text ?? '') ?? true
              }),
          }),
        ],
      }),
    ],
  }),
]

const invitations = [
  defineField({
    name: 'bookingUrl',
    title: 'Booking link',
    description:
      'A page where people can book a meeting with you. It is offered after the contact form, and with the calculator’s results, mail and PDF.',
    type: 'string',
    validation: httpsLink,
  }),
  defineField({
    name: 'contactSection',
    title: 'Beside the contact form',
    type: 'object',
    fields: [
      headingField,
      textField,
      defineField({
        name: 'steps',
        title: 'What happens next',
        type: 'array',
        of: [defineArrayMember({ type: 'string' })],
      }),
    ],
  }),
  defineField({
    name: 'contactCall',
    title: 'Invitation to get in touch',
    description: 'Shown under every article.',
    type: 'object',
    fields: [headingField, textField, buttonLabelField],
  }),
  defineField({
    name: 'calculatorCall',
    title: 'Invitation to the calculator',
    description: 'Shown under every article and on the home page.',
    type: 'object',
    fields: [headingField, textField, buttonLabelField],
  }),
]

const search = [
  defineField({
    name: 'searchSynonyms',
    title: 'Words that mean the same',
    description:
      'Write one group a line, with commas between the words, such as “laptop, notebook, portable computer”. A search for one of them then finds articles with any of them. Plurals, capitals and hyphens make no difference.',
    type: 'text',
    rows: 5,
    validation: (rule) =>
      rule
        .custom((text) => {
          const [alone] = synonymGroupsIn(text ?? '').find(({ length }) => length < 2) ?? []
          return alone
            ? `“${alone}” is alone on its line. Add a comma, and a word that means the same.`
            : true
        })
        .warning(),
  }),
  defineField({
    name: 'ownSynonymsOnly',
    title: 'Use only my own groups',
    description: `Unless you turn this on, the search also knows these: ${builtInSynonyms.join(' • ')}`,
    type: 'boolean',
    initialValue: false,
  }),
]

/** Each is a tab of the form, and a heading under "All fields". */
const sections = [
  { name: 'company', title: 'Company', fields: company },
  { name: 'brand', title: 'Brand', fields: brand },
  { name: 'links', title: 'Links', fields: links },
  { name: 'region', title: 'Region', fields: region },
  { name: 'invitations', title: 'Invitations', fields: invitations },
  { name: 'search', title: 'Blog search', fields: search },
  { name: 'securityTxt', title: 'Security', fields: security },
  { name: 'words', title: 'Wording', fields: wording },
]

export const settings = defineType({
  name: 'settings',
  title: 'Site settings',
  type: 'document',
  icon: CogIcon,
  groups: sections.map(({ name, title }) => ({ name, title })),
  fieldsets: sections.map(({ name, title }) => ({ name, title })),
  fields: sections.flatMap(({ name, fields }) =>
    fields.map((field) => ({ ...field, group: name, fieldset: name })),
  ),
  preview: { prepare: () => ({ title: 'Site settings' }) },
})
