import type { SanityClient } from '@sanity/client'
import { EyeOpenIcon } from '@sanity/icons'
import { defineLocaleResourceBundle, definePlugin } from 'sanity'
import { presentationTool } from 'sanity/presentation'
import { previewRoutes } from '@/model/routes'
import { handOverPass } from '../compat/preview-pass'
import { isEmbedded, type StudioSettings } from '../settings'
import { FollowPath } from './follow-path'
import { locate } from './locations'
import { mainDocuments } from './main-documents'

const shareWarning = defineLocaleResourceBundle({
  locale: 'en-US',
  namespace: 'presentation',
  resources: {
    'share-preview-menu.toggle-button.label_first-line': 'Share every draft on the site',
  },
})

export const preview = definePlugin<StudioSettings>((settings) => ({
  name: 'preview',
  i18n: { bundles: [shareWarning] },
  form: { components: { input: FollowPath } },
  plugins: [
    presentationTool({
      title: 'Preview',
      icon: EyeOpenIcon,
      resolve: { locations: locate, mainDocuments },
      previewUrl: {
        async previewMode({ client }: { client: SanityClient }) {
          if (isEmbedded(settings)) await handOverPass(client)
          return { enable: previewRoutes.enable }
        },
      },
    }),
  ],
}))
