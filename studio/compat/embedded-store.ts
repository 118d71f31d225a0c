// Lets staff use the Studio with no Sanity account: points it at the embedded store, switches off
// the features that the store lacks, and applies the workarounds that only this store needs.
// Tests: tests/studio/compat.test.ts, "no feature"; together.test.ts, "three tabs" and "reviews".
import { createClient } from '@sanity/client'
import { filter, merge } from 'rxjs'
import type { SingleWorkspace } from 'sanity'
import { pauseEditing } from './connection'
import { hideHostedMenus } from './hosted-menus'
import { snoozeProtocolWarning } from './protocol-warning'
import { reloadPreviewAfterOutage } from './reload-preview'
import { retryRequests } from './retry-requests'
import { retryScripts } from './retry-scripts'
import { stubSanityHosts } from './sanity-hosts'
import { hasExpired, isShutOut } from './sign-in-state'
import { listenOverSocket } from './socket-event-source'

const off = { enabled: false }

/** The workspace's `apiHost` is the store's path on this site. */
export function onEmbeddedStore(workspace: SingleWorkspace): SingleWorkspace {
  const apiHost = location.origin + workspace.apiHost
  listenOverSocket(apiHost)
  merge(hasExpired, isShutOut).pipe(filter(Boolean)).subscribe(pauseEditing)
  retryScripts()
  reloadPreviewAfterOutage()
  stubSanityHosts()
  snoozeProtocolWarning()

  return {
    ...workspace,
    apiHost,
    plugins: [...(workspace.plugins ?? []), hideHostedMenus()],
    unstable_clientFactory: (config) =>
      createClient({
        ...config,
        useProjectHostname: false,
        useCdn: false,
        // With any headers, the client listens through a polyfill and not through `EventSource`.
        headers: undefined,
        _requestHandler: retryRequests,
      }),
    auth: {
      loginMethod: 'cookie',
      redirectOnSingle: true,
      // If `providers` were a function, the Studio would first ask for Sanity's own providers.
      mode: 'replace',
      providers: [{ name: 'local', title: 'Sign in', url: `${apiHost}/auth/sign-in` }],
    },
    tasks: off,
    announcements: off,
    apps: { canvas: off },
    document: { ...workspace.document, comments: off, askToEdit: off },
    beta: { eventsAPI: { documents: false } },
  }
}
