import { TrashIcon, UnpublishIcon } from '@sanity/icons'
import { useState } from 'react'
import type { DocumentActionComponent } from 'sanity'
import { useDocumentOperation } from '../../compat/internal-names'
import { everyPublishedPath } from '@/model/urls/former-paths'
import type { StudioSettings } from '../../settings'
import { usePublication } from '../../workflow/records'
import { titleOf } from '../titles'
import { TakeDownDialog, type TakeDown } from './take-down-dialog'

/**
 * Replaces Unpublish and Delete. Sanity hides Unpublish while a draft is being edited, and warns
 * that either "may not be possible" without saying what will happen.
 */
export function takeDownAction(
  kind: TakeDown,
  useDeletion: DocumentActionComponent,
  settings: StudioSettings,
): DocumentActionComponent {
  const useTakeDown: DocumentActionComponent = (props) => {
    const { id, type, draft, published } = props
    // Whoever may delete a document may unpublish it.
    const deletion = useDeletion(props)
    const operations = useDocumentOperation(id, type)
    const publication = usePublication(props)
    const [isOpen, setOpen] = useState(false)
    const document = published ?? draft
    if (!deletion || (kind === 'unpublish' && !published)) return null

    const paths = everyPublishedPath(draft, published)
    const execute = (): void => {
      setOpen(false)
      if (kind === 'delete') return operations.delete.execute(draft ? [draft._id] : [])
      // If it is published again under another path, the old path must redirect to it.
      if (paths.length > 0) operations.patch.execute([{ set: { formerPaths: paths } }])
      operations.unpublish.execute()
    }
    return {
      tone: 'critical',
      label: kind === 'delete' ? 'Delete' : 'Unpublish',
      icon: kind === 'delete' ? TrashIcon : UnpublishIcon,
      disabled: deletion.disabled,
      title: deletion.title,
      onHandle: () => setOpen(true),
      dialog: isOpen &&
        document && {
          type: 'custom',
          component: (
            <TakeDownDialog
              kind={kind}
              settings={settings}
              publication={publication}
              subject={{ id, type, title: titleOf(document), paths }}
              onClose={() => setOpen(false)}
              onConfirm={execute}
            />
          ),
        },
    }
  }
  useTakeDown.action = kind
  return useTakeDown
}
