import { defineConfig, type Config, type SingleWorkspace } from 'sanity'
import { STUDIO_PATH } from '@/model/sanity'
import { account } from './account'
import { activity } from './activity'
import { onAnyStore } from './compat/any-store'
import { onEmbeddedStore } from './compat/embedded-store'
import { files } from './files'
import { inbox } from './inbox'
import { people } from './people'
import { preview } from './preview'
import { isEmbedded, type StudioSettings } from './settings'
import { status } from './status'
import { unsaved } from './unsaved'
import { workflow } from './workflow'
import { writing } from './writing'
import { visitors } from './visitors'

export function studioConfig(settings: StudioSettings): Config {
  const { projectId, dataset, apiHost } = settings
  const tools = [
    writing(settings),
    workflow(),
    preview(settings),
    files(settings),
    inbox(settings),
    visitors(),
    unsaved(),
  ]
  const workspace: SingleWorkspace = onAnyStore({
    title: 'Studio',
    basePath: STUDIO_PATH,
    projectId,
    dataset,
    apiHost,
    plugins: isEmbedded(settings) ? [...tools, people(), activity(), status(), account()] : tools,
    // The embedded store cannot run the queries of `groq2024`, which is Sanity 6's default.
    search: { strategy: 'groqLegacy' },
  })
  return defineConfig(isEmbedded(settings) ? onEmbeddedStore(workspace) : workspace)
}
