// Applies the workarounds that hold on both stores, and spares writers the features that this site
// does not use.
// Test: tests/studio/compat.test.ts, "no feature".
import { createClient } from '@sanity/client'
import { LaunchIcon } from '@sanity/icons'
import type { SingleWorkspace } from 'sanity'
import { previewRoutes } from '@/model/urls/routes'
import { finishPreviewClicks } from './click-to-edit'
import { polyfillClipboard } from './clipboard'
import { guardSaves } from './guard-saves'
import { keepCaret } from './keep-caret'
import { keepUnsavedEdits } from './keep-unsaved'
import { leavePreview } from './leave-preview'
import { navbarWith } from './navbar-button'
import { watchForms } from './watch-forms'

// The new tab shows what a visitor sees, while the Studio's own preview goes on.
const navbar = navbarWith('View site', LaunchIcon, `${previewRoutes.disable}?keep=studio`)

export function onAnyStore(workspace: SingleWorkspace): SingleWorkspace {
  polyfillClipboard()
  keepUnsavedEdits()
  finishPreviewClicks()
  return {
    ...workspace,
    unstable_clientFactory: (config) => createClient({ ...config, _requestHandler: guardSaves }),
    plugins: [
      ...(workspace.plugins ?? []),
      watchForms(),
      leavePreview(),
      { name: 'view-site', studio: { components: { navbar } } },
      keepCaret(),
    ],
    // The site knows only drafts and published documents, and schedules an article by its date.
    releases: { enabled: false },
    scheduledDrafts: { enabled: false },
    scheduledPublishing: { enabled: false },
    // Each field's menu only copies and pastes the field as data, which serves developers.
    document: { ...workspace.document, unstable_fieldActions: () => [] },
  }
}
