import { LockIcon } from '@sanity/icons'
import { definePlugin } from 'sanity'
import { LAKE_PATH } from '@/model/sanity'
import { navbarWith } from '../compat/navbar-button'
import { SignInGuard } from './session-guard'

/** One's own sign-in, on the embedded store. Hosted Sanity has its own pages for it. */
export const account = definePlugin({
  name: 'account',
  studio: {
    components: {
      layout: SignInGuard,
      navbar: navbarWith('Account', LockIcon, `${LAKE_PATH}/auth/account`),
    },
  },
})
