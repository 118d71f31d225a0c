// Replaces those of the Studio's own texts that a writer would not understand.
import { defineLocaleResourceBundle } from 'sanity'

export const MEND_FIRST = 'Mend what is marked in red first.'

const uploadAdvice =
  'Use a JPEG, PNG, WebP, GIF or SVG file of up to 25 MB. Save an iPhone’s HEIC photo as a JPEG first. If the file is one of these, check your connection and try again.'

const texts = {
  studio: {
    'inputs.slug.action.generate': 'Make from title',
    'asset-source.browse-button.text': 'Reuse an upload',
    'asset-sources.dataset.file.title': 'Files on this site',
    'asset-sources.dataset.image.title': 'Pictures on this site',
    'asset-sources.common.uploader.upload-failed.description': uploadAdvice,
    'inputs.image.upload-error.description': uploadAdvice,
    'inputs.image.actions-menu.crop-image-tooltip': 'Crop and focus',
    'inputs.image.actions-menu.edit-details.aria-label': 'Crop and focus',
    'inputs.files.common.actions-menu.clear-field.label': 'Remove',
    'inputs.files.common.placeholder.drag-or-paste-to-upload_image': 'Drag or paste a picture here',
    'inputs.portable-text.empty-placeholder': 'Write here, or paste from Word or Google Docs',
    'timeline.operation.edited-live': 'Changed',
    'timeline.operation.edited-live_timestamp': 'Changed: {{timestamp, datetime}}',
    'inputs.image.hotspot-dialog.title': 'Crop and focus',
    'inputs.imagetool.title': 'What to show',
    'inputs.imagetool.description':
      'Drag the rectangle to crop the picture. Put the circle on the part that must always show.',
    'inputs.reference.error.nonexistent-document-description':
      'What this led to has been deleted. Choose something else, or clear it.',
  },
  structure: {
    'action.publish.validation-in-progress.label': 'Checking…',
    'action.publish.validation-issues-toast.title': 'Not published yet',
    'action.publish.validation-issues-toast.description': MEND_FIRST,
    'action.publish.validation-issues.tooltip': MEND_FIRST,
    'panes.document-list-pane.no-documents-of-type.text': 'Nothing here yet',
    'banners.revision-not-found.description':
      'There is no version to show at this point. Choose a later entry in History.',
    'action.restore.confirm.message':
      'Make this version the draft? The site changes only when you publish.',
    'panes.document-operation-results.operation-error_restore': 'Nothing was restored',
    'panes.document-operation-results.operation-success_discardChanges': 'The draft was discarded',
    'panes.document-operation-results.operation-success_duplicate': 'A copy was made, as a draft',
  },
  validation: {
    'object.reference-not-published':
      'This is still a draft. Open it and publish it first, or choose another.',
  },
}

export const plainWords = Object.entries(texts).map(([namespace, resources]) =>
  defineLocaleResourceBundle({ locale: 'en-US', namespace, resources }),
)
