import { Button, useToast } from '@sanity/ui'
import { useEffect } from 'react'
import { useCurrentUser, type CurrentUser } from 'sanity'
import useSWR from 'swr'
import { usePeopleClient } from './people-api'

/** The store obeys a new role at once, but the Studio reads its buttons' rights only as it loads. */
export function useRoleNotice(): void {
  const client = usePeopleClient()
  const { push } = useToast()
  const loaded = useCurrentUser()?.roles[0]?.title
  const { data } = useSWR('me', () => client.request<Partial<CurrentUser>>({ uri: '/users/me' }), {
    refreshInterval: 15_000,
  })
  const present = data?.roles?.[0]?.title

  useEffect(() => {
    if (!present || present === loaded) return
    push({
      id: 'role-changed',
      status: 'info',
      duration: Infinity,
      title: `Your role is now ${present}`,
      description: (
        <Button mode="ghost" text="Reload the Studio" onClick={() => location.reload()} />
      ),
    })
  }, [loaded, present, push])
}
