import { useCurrentUser, userHasRole, type CurrentUser } from 'sanity'
import useSWR from 'swr'

/** The key under which `RoleNotice` keeps the signed-in person up to date. */
export const CURRENT_USER = 'me'

/** Follows a change of role, which Sanity's own hook sees only after a reload. */
function useHasRole(...roles: string[]): boolean {
  const loaded = useCurrentUser()
  const { data } = useSWR<CurrentUser>(CURRENT_USER, null)
  return roles.some((role) => userHasRole(data?.roles ? data : loaded, role))
}

export const useIsAdministrator = (): boolean => useHasRole('administrator')
export const useMayPublish = (): boolean => useHasRole('administrator', 'editor')
export const useMayWrite = (): boolean => !useHasRole('viewer', 'sales')
export const useMayOpenInbox = (): boolean => useHasRole('administrator', 'sales')
