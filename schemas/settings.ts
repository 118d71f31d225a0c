import { CogIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType } from 'sanity'
import { builtInSynonyms, synonymGroupsIn } from '@/model/synonyms'
import { knownTimeZone } from '@/model/time-zone'
import { buttonLabelField, headingField, textField, nameField } from './fields'
import { linkListField } from './links'

export const settings = defineType({
  name: 'settings',
  title: 'Site settings',
  type: 'document',
  icon: CogIcon,
  fieldsets: [{ name: 'search', title: 'Searching the blog' }],
  fields: [
    nameField('companyName', 'Company name', 'Give the company’s name.'),
    defineField({
      name: 'tagline',
      description: 'One line about the company, shown in the footer.',
      type: 'string',
    }),
    defineField({
      name: 'email',
      title: 'Email address',
      description:
        'Shown on every page, and given to people who want to report a security problem.',
      type: 'email',
    }),
    defineField({ name: 'phone', title: 'Phone number', type: 'string' }),
    defineField({
      name: 'logo',
      description:
        'A square mark works best. It stands beside the company name and is the browser tab’s icon.',
      type: 'image',
      options: { hotspot: true },
    }),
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
      name: 'timeZone',
      title: 'Time zone',
      description:
        'Where the company is. It decides which month readers see on an article that is dated near the turn of a month.',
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
    defineField({
      name: 'searchSynonyms',
      title: 'Words that mean the same',
      description:
        'Write one group a line, with commas between the words, such as “laptop, notebook, portable computer”. A search for one of them then finds articles with any of them. Plurals, capitals and hyphens make no difference.',
      type: 'text',
      rows: 5,
      fieldset: 'search',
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
      fieldset: 'search',
    }),
  ],
  preview: { prepare: () => ({ title: 'Site settings' }) },
})
