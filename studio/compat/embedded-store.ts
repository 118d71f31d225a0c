import { createClient } from '@sanity/client'
import type { SingleWorkspace } from 'sanity'
import { people } from '../people'
import { answerForSanity } from './sanity-hosts'
import { carryListeners } from './socket-event-source'
import { EmbeddedLayout } from './hosted-menus'
import { holdTabForSaves, patientRequests } from './retry-requests'
import { waitForScripts } from './retry-scripts'
import { snoozeProtocolWarning } from './protocol-warning'
import { revivePreviewAfterBreaks } from './reload-preview'

const off = { enabled: false }

/** Fits a workspace, and this tab, to the store at the path `apiHost`. docs/studio.md explains. */
export function onEmbeddedStore(workspace: SingleWorkspace): SingleWorkspace {
  const apiHost = location.origin + workspace.apiHost
  carryListeners(apiHost)
  holdTabForSaves()
  waitForScripts()
  revivePreviewAfterBreaks()
  answerForSanity()
  snoozeProtocolWarning()

  return {
    ...workspace,
    apiHost,
    plugins: [...(workspace.plugins ?? []), people()],
    studio: { components: { layout: EmbeddedLayout } },
    // With any headers, the client listens through a polyfill and not through `EventSource`.
    unstable_clientFactory: (config) =>
      createClient({
        ...config,
        useProjectHostname: false,
        useCdn: false,
        headers: undefined,
        _requestHandler: patientRequests,
      }),
    auth: {
      loginMethod: 'cookie',
      redirectOnSingle: true,
      // With a function here, the Studio would first ask for Sanity's own providers.
      mode: 'replace',
      providers: [{ name: 'local', title: 'Sign in', url: `${apiHost}/auth/sign-in` }],
    },
    tasks: off,
    announcements: off,
    mediaLibrary: off,
    apps: { canvas: off },
    document: { comments: off, askToEdit: off },
    beta: { eventsAPI: { documents: false, releases: false } },
  }
}
