import type { LiveQuery } from '../live-query'

export interface ServiceRow {
  _id: string
  name: string | null
}

export const servicesQuery: LiveQuery = {
  query: `{
    "services": *[_type == "service"] | order(_createdAt asc) { _id, name },
    "order": *[_id == "servicesPage"][0].order[]._ref
  }`,
  perspective: 'drafts',
  types: ['service', 'servicesPage'],
}

export interface ServicesResult {
  services: ServiceRow[]
  order: string[] | null
}

/** Sorts as the site does: a service that is missing from `order` comes last. */
export function inOrder({ services, order }: ServicesResult): ServiceRow[] {
  const ids = order ?? []
  const place = ({ _id }: ServiceRow): number => (ids.includes(_id) ? ids.indexOf(_id) : ids.length)
  return services.toSorted((a, b) => place(a) - place(b))
}
