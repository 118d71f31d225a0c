import type { LiveQuery } from '../live-query'

export const servicesQuery: LiveQuery = {
  query: `{
    "services": *[_type == "service"] | order(_createdAt asc) { _id, name },
    "order": *[_id == "servicesPage"][0].order[]._ref
  }`,
  perspective: 'drafts',
  types: ['service', 'servicesPage'],
}

export interface ServicesResult {
  services: { _id: string; name: string | null }[]
  order: string[] | null
}
