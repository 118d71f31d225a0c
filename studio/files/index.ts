import { ImagesIcon } from '@sanity/icons'
import { definePlugin } from 'sanity'
import { leadPickerToFiles } from '../compat/picker-menu'
import { isEmbedded, type StudioSettings } from '../settings'
import { FilesTool, NotOnHosted } from './files-tool'

export const files = definePlugin<StudioSettings>((settings) => ({
  name: 'files',
  plugins: isEmbedded(settings) ? [leadPickerToFiles()] : [],
  tools: [
    {
      name: 'files',
      title: 'Files',
      icon: ImagesIcon,
      component: isEmbedded(settings) ? FilesTool : NotOnHosted,
    },
  ],
}))
