import { defineConfig, type Config, type SingleWorkspace } from 'sanity'
import { onEmbeddedStore } from './compat/embedded-store'
import { finishSaving } from './compat/finish-saving'
import { inbox } from './inbox'
import { navbar } from './compat/view-site'
import { standInForClipboard } from './compat/clipboard'
import { preview } from './preview'
import { isEmbedded, type StudioSettings } from './settings'
import { writing } from './writing'

export function studioConfig(settings: StudioSettings, basePath: string): Config {
  standInForClipboard()
  const { projectId, dataset, apiHost } = settings
  const workspace: SingleWorkspace = {
    title: 'Studio',
    basePath,
    projectId,
    dataset,
    apiHost,
    plugins: [
      writing(settings),
      preview(settings),
      inbox(settings),
      navbar(),
      finishSaving(),
      keepCaret(),
    ],
    // The site knows drafts and published documents, and schedules an article by its date.
    releases: { enabled: false },
    scheduledDrafts: { enabled: false },
    scheduledPublishing: { enabled: false },
  }
  return defineConfig(isEmbedded(settings) ? onEmbeddedStore(workspace) : workspace)
}
