import { Button, useToast } from '@sanity/ui'
import { useEffect, type ReactNode } from 'react'
import { useCurrentUser, type CurrentUser, type LayoutProps } from 'sanity'
import useSWR from 'swr'
import { usePeopleClient } from './people-api'
import { CURRENT_USER } from './use-role'

/** Offers a reload after a change of role, since the Studio reads permissions only as it loads. */
export function RoleNotice(props: LayoutProps): ReactNode {
  const client = usePeopleClient()
  const { push } = useToast()
  const loaded = useCurrentUser()?.roles[0]?.title
  const { data } = useSWR(
    CURRENT_USER,
    () => client.request<Partial<CurrentUser>>({ uri: '/users/me' }),
    {
      refreshInterval: 15_000,
    },
  )
  const current = data?.roles?.[0]?.title

  useEffect(() => {
    if (!current || current === loaded) return
    push({
      id: 'role-changed',
      status: 'info',
      duration: Infinity,
      title: `Your role is now ${current}`,
      description: (
        <Button mode="ghost" text="Reload the Studio" onClick={() => location.reload()} />
      ),
    })
  }, [loaded, current, push])
  return props.renderDefault(props)
}
