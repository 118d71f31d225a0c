import { type SanityClient } from '@sanity/client'
import { useClient } from 'sanity'
import useSWR from 'swr'
import { schemaIdSingleton } from '../compat/preview-secret'
import type { Role } from './roles'

export interface Person {
  id: string
  name: string
  email: string
  role: Role
  hasPassword: boolean
}

export type Details = Pick<Person, 'name' | 'email'>
export type Invitee = Details & Pick<Person, 'role'>

/** The one-time link by which a person chooses a password. */
export interface PasswordLink {
  person: Person
  link: string
}

export interface People {
  people?: Person[]
  error?: unknown
  invite: (invitee: Invitee) => Promise<PasswordLink>
  edit: (person: Person, details: Details) => Promise<unknown>
  setRole: (person: Person, role: Role) => Promise<unknown>
  reset: (person: Person) => Promise<PasswordLink>
  remove: (person: Person) => Promise<unknown>
}

export function usePeopleClient(): SanityClient {
  return useClient({ apiVersion: '1' })
}

/** Calls the embedded store's `/people` routes. */
export function usePeople(): People {
  const client = usePeopleClient()
  const { data, error, mutate } = useSWR('/people', (uri) =>
    client.request<{ people: Person[] }>({ uri }),
  )
  const change = <T>(method: string, path: string, body?: object): Promise<T> =>
    client.request<T>({ method, uri: `/people${path}`, body }).finally(() => mutate())

  return {
    people: data?.people,
    error,
    invite: (invitee) => change('POST', '', invitee),
    edit: ({ id }, details) => change('PATCH', `/${id}`, details),
    setRole: ({ id }, role) => change('PATCH', `/${id}`, { role }),
    reset: ({ id }) => change('POST', `/${id}/reset`),
    async remove({ id }) {
      // Their share links end with them, so Preview must stop offering those.
      const shared = { query: `*[_id == "${schemaIdSingleton}" && userId == $id]`, params: { id } }
      await client.patch(shared).set({ secret: null }).commit()
      return change('DELETE', `/${id}`)
    },
  }
}
