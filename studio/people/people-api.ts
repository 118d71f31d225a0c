import { type SanityClient } from '@sanity/client'
import { useClient } from 'sanity'
import useSWR from 'swr'
import { withProof } from '../account/reauthentication'
import type { Role } from './roles'

export interface Person {
  id: string
  name: string
  email: string
  role: Role
  hasPassword: boolean
  /** Whether their invitation or reset link still works. */
  hasLink: boolean
  hasSecondStep: boolean
  isSignedIn: boolean
}

export type Details = Pick<Person, 'name' | 'email'>
export type Invitee = Details & Pick<Person, 'role'>

/** The one-time link by which a person chooses a password. */
export interface PasswordLink {
  person: Person
  link: string
}

interface Listing {
  people: Person[]
  isSecondStepRequired: boolean
  canMail: boolean
}

export interface People extends Partial<Listing> {
  error?: unknown
  invite: (invitee: Invitee) => Promise<PasswordLink>
  edit: (person: Person, details: Details) => Promise<unknown>
  setRole: (person: Person, role: Role) => Promise<unknown>
  reset: (person: Person) => Promise<PasswordLink>
  mailLink: (link: PasswordLink) => Promise<unknown>
  removeSecondStep: (person: Person) => Promise<unknown>
  signOut: (person: Person) => Promise<unknown>
  remove: (person: Person) => Promise<unknown>
}

export function usePeopleClient(): SanityClient {
  return useClient({ apiVersion: '1' })
}

/** Calls the embedded store's `/people` routes. */
export function usePeople(): People {
  const client = usePeopleClient()
  const { data, error, mutate } = useSWR('/people', (uri) => client.request<Listing>({ uri }))
  const change = <T>(method: string, path: string, body?: object): Promise<T> =>
    withProof(() => client.request<T>({ method, uri: `/people${path}`, body })).finally(() =>
      mutate(),
    )

  return {
    ...data,
    error,
    invite: (invitee) => change('POST', '', invitee),
    edit: ({ id }, details) => change('PATCH', `/${id}`, details),
    setRole: ({ id }, role) => change('PATCH', `/${id}`, { role }),
    reset: ({ id }) => change('POST', `/${id}/reset`),
    mailLink: ({ person, link }) => change('POST', `/${person.id}/mail-link`, { link }),
    removeSecondStep: ({ id }) => change('DELETE', `/${id}/second-step`),
    signOut: ({ id }) => change('DELETE', `/${id}/sessions`),
    remove: ({ id }) => change('DELETE', `/${id}`),
  }
}
