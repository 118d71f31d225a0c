import { definePlugin } from 'sanity'
import { structureTool } from 'sanity/structure'
import { contentTypes, isSingleType } from '@/schemas'
import { replaceRestore } from '../compat/replace-restore'
import { rewordToasts } from '../compat/reword-toasts'
import type { StudioSettings } from '../settings'
import { useRestore } from './history/use-restore'
import { formComponents } from './inputs'
import { documentActions } from './publishing/actions'
import { documentBadges } from './publishing/badges'
import { outcomeOf } from './publishing/outcomes'
import { contentStructure } from './structure'
import { pageTemplates } from './page-templates'
import { ConcealedTextGuard } from './paste/concealed-text-guard'
import { plainWords } from './plain-words'

export const writing = definePlugin<StudioSettings>((settings) => ({
  name: 'writing',
  schema: {
    types: contentTypes,
    // A page that exists once has no template, so no menu offers to create another.
    templates: (templates) => [
      ...templates.filter(({ schemaType }) => !isSingleType(schemaType)),
      ...pageTemplates,
    ],
  },
  plugins: [
    structureTool({ title: 'Content', structure: contentStructure(settings) }),
    replaceRestore(useRestore),
    rewordToasts(outcomeOf),
  ],
  document: {
    actions: (actions, context) => documentActions(actions, context, settings),
    badges: documentBadges,
    // The list of "incoming references" serves only developers.
    inspectors: (inspectors) => inspectors.filter(({ name }) => !name.endsWith('references')),
  },
  studio: { components: { layout: ConcealedTextGuard } },
  form: { components: formComponents(settings) },
  i18n: { bundles: plainWords },
}))
