import type { SanityClient } from '@sanity/client'
import { EyeOpenIcon } from '@sanity/icons'
import { definePlugin } from 'sanity'
import { presentationTool } from 'sanity/presentation'
import { previewRoutes } from '@/model/urls/routes'
import { handOverPass } from '../compat/preview-pass'
import { isEmbedded, type StudioSettings } from '../settings'
import { FollowPath } from './follow-path'
import { locate } from './locations'
import { mainDocuments } from './main-documents'

export const preview = definePlugin<StudioSettings>((settings) => ({
  name: 'preview',
  form: { components: { input: FollowPath } },
  plugins: [
    presentationTool({
      title: 'Preview',
      icon: EyeOpenIcon,
      resolve: { locations: locate, mainDocuments },
      previewUrl: {
        async previewMode({ client }: { client: SanityClient }) {
          if (isEmbedded(settings)) await handOverPass(client)
          // Sanity's share button makes one link to every draft, which all staff can read.
          return { enable: previewRoutes.enable, shareAccess: false }
        },
      },
    }),
  ],
}))
