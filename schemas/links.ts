// A link that leads to a page of the site and follows it, or to a typed URL.
import { LinkIcon } from '@sanity/icons'
import { defineArrayMember, defineField, defineType, type FieldDefinition } from 'sanity'
import { pageTypes } from '@/model/urls/routed-types'
import { documentTitleOf, isFixedPage } from '@/model/urls/fixed-pages'
import { linkProblem } from './addresses'
import { pageReference } from './fields'

const targetFields = [
  defineField({
    name: 'target',
    title: 'Page',
    description: 'The link follows the page if its path changes, and waits until it is published.',
    ...pageReference(pageTypes),
  }),
  defineField({
    name: 'href',
    title: 'Or a URL',
    description: 'Such as https://example.com, mailto:hello@example.com or /#contact.',
    type: 'string',
    hidden: ({ parent }) => Boolean(parent?.target?._ref),
    validation: (rule) =>
      rule.custom(
        (href, { parent }) => (href && !Object(parent).target?._ref && linkProblem(href)) || true,
      ),
  }),
]

export const siteLink = defineType({
  name: 'siteLink',
  title: 'Link',
  type: 'object',
  icon: LinkIcon,
  fields: [
    ...targetFields,
    defineField({
      name: 'label',
      description: 'Leave it empty to use the page’s title.',
      type: 'string',
      validation: (rule) =>
        rule.custom((label, { parent }) => {
          const { target, href } = Object(parent)
          return href && !target?._ref && !label?.trim() ? 'Give the link a label.' : true
        }),
    }),
  ],
  preview: {
    select: {
      label: 'label',
      href: 'href',
      type: 'target._type',
      title: 'target.title',
      name: 'target.name',
    },
    prepare({ label, href, type = '', title, name }) {
      const page = isFixedPage(type) ? documentTitleOf(type) : (title ?? name)
      return { title: label || page || 'Link', subtitle: (label && page) || href }
    },
  },
})

export function needsDestination(link: unknown): true | string {
  const { target, href } = Object(link)
  return target?._ref || href ? true : 'Choose a page, or type a URL.'
}

export function linkListField(name: string, title: string, description: string): FieldDefinition {
  return defineField({
    name,
    title,
    description,
    type: 'array',
    of: [
      defineArrayMember({
        type: 'siteLink',
        validation: (rule) => rule.custom(needsDestination),
      }),
    ],
  })
}

/** `otherwise` names where the button leads while this is empty. */
export function buttonLinkField(otherwise: string): FieldDefinition {
  return defineField({
    name: 'buttonLink',
    title: 'Where the button leads',
    description: `Leave it empty for ${otherwise}.`,
    type: 'object',
    options: { collapsible: true, collapsed: true },
    fields: targetFields,
  })
}
