import { LockIcon } from '@sanity/icons'
import { definePlugin } from 'sanity'
import { LAKE_PATH } from '@/model/sanity'
import { navbarWith } from '../compat/navbar-button'
import { SignInGuard } from './session-guard'

/**
 * The person's own account and session, on the embedded store. Hosted Sanity has its own pages for
 * them.
 */
export const account = definePlugin({
  name: 'account',
  studio: {
    components: {
      layout: SignInGuard,
      navbar: navbarWith('Account', LockIcon, `${LAKE_PATH}/auth/account`),
    },
  },
})
