import { useCurrentUser, userHasRole, type CurrentUser } from 'sanity'
import useSWR from 'swr'

/** The key under which `RoleNotice` keeps the signed-in person up to date. */
export const CURRENT_USER = 'me'

/** Follows a change of role, which Sanity's own hook sees only after a reload. */
export function useIsAdministrator(): boolean {
  const loaded = useCurrentUser()
  const { data } = useSWR<CurrentUser>(CURRENT_USER, null)
  return userHasRole(data?.roles ? data : loaded, 'administrator')
}
