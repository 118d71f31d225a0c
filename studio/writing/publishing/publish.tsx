import { ClockIcon } from '@sanity/icons'
import type { DocumentActionComponent } from 'sanity'
import { useDocumentOperation } from '../../compat/internal-names'
import { useWorkflow } from '../../workflow/records'
import { publishPatches } from './publish-patches'
import { useFutureDate } from './use-future-date'

/** Extends Sanity's Publish to record old paths for redirects, and to say Schedule for a future date. */
export function publishAction(useOriginal: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const { id, type, draft, published } = props
    const original = useOriginal(props)
    const { patch } = useDocumentOperation(id, type)
    const date = useFutureDate(draft ?? published)
    const { formatTime } = useWorkflow()
    if (!original) return null

    const publish = (): void => {
      const patches = draft ? publishPatches(draft, published, Date.now()) : []
      if (patches.length > 0) patch.execute(patches)
      original.onHandle?.()
    }
    return {
      ...original,
      ...(date && {
        label: draft ? 'Schedule' : 'Scheduled',
        icon: ClockIcon,
        title: (draft && original.title) || `Readers will see it from ${formatTime(date)}.`,
      }),
      onHandle: publish,
    }
  }
  usePublish.action = 'publish'
  return usePublish
}
