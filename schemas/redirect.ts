import { ArrowRightIcon } from '@sanity/icons'
import { defineField, defineType, type ValidationContext } from 'sanity'
import { parseDocumentHref } from '@/model/urls/routed-types'
import {
  keyOf,
  readFrom,
  readTo,
  RedirectTable,
  type Redirect,
  type RedirectFrom,
} from '@/model/urls/redirects'
import { routes } from '@/model/urls/routes'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { fetchOthers } from './other-documents'

export const redirect = defineType({
  name: 'redirect',
  type: 'document',
  icon: ArrowRightIcon,
  fields: [
    defineField({
      name: 'from',
      title: 'Old URL',
      description:
        'Such as /old/post.html or /?p=12. Capitals and a closing slash make no difference.',
      type: 'string',
      validation: (rule) =>
        rule.custom(async (from, context) => (await fromProblem(from, context)) ?? true),
    }),
    defineField({
      name: 'to',
      title: 'New URL',
      description: 'A page of this site, such as /about, or a whole URL that starts with https://.',
      type: 'string',
      validation: (rule) =>
        rule.custom(async (to, context) => (await toProblem(to, context)) ?? true),
    }),
  ],
  preview: {
    select: { from: 'from', to: 'to' },
    prepare: ({ from, to }) => ({ title: from || 'New redirect', subtitle: to && `→ ${to}` }),
  },
})

async function fromProblem(typed = '', context: ValidationContext): Promise<string | undefined> {
  if (!typed.trim()) return 'Give the old URL.'
  const from = readFrom(typed)
  if (!from) return 'The site itself uses this URL, so it cannot be redirected.'
  if (await isLive(from, context)) {
    return 'A page of the site has this URL, and a page always wins. Unpublish the page first, or change its path.'
  }
  const rival = (await otherRedirects(context)).find((other) => {
    const source = readFrom(other.from)
    return source && keyOf(source) === keyOf(from)
  })
  return rival && `Another redirect already sends this URL to ${rival.to}. Change that one instead.`
}

async function toProblem(typed = '', context: ValidationContext): Promise<string | undefined> {
  const to = readTo(typed)
  if (!to) return 'Start the URL with / for a page of this site, or with https://.'
  const from = String(context.document?.from ?? '')
  const table = new RedirectTable([{ from, to }, ...(await otherRedirects(context))])
  const visited: string[] = []
  for (let next: string | undefined = to; next?.startsWith('/');) {
    if (visited.includes(next)) return `This leads in a circle: ${[from, ...visited].join(' → ')}.`
    visited.push(next)
    const source = readFrom(next)
    next = source && !(await isLive(source, context)) ? table.find(source)?.to : undefined
  }
  return undefined
}

function otherRedirects(context: ValidationContext): Promise<Redirect[]> {
  const projection = '"from": coalesce(string(from), ""), "to": coalesce(string(to), "")'
  return fetchOthers<Redirect>(context, 'defined(from)', projection, {})
}

async function isLive(
  { path, query }: RedirectFrom,
  { getClient }: ValidationContext,
): Promise<boolean> {
  if (query.length > 0) return false
  const address = parseDocumentHref(path)
  if (!address) return Object.values<string>(routes).includes(path)
  return getClient(CLIENT_OPTIONS).fetch<boolean>(
    'count(*[_type == $type && path.current == $path]) > 0',
    address,
    { perspective: 'published' },
  )
}
