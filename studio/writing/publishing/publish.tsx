import { ClockIcon } from '@sanity/icons'
import { Button, Text } from '@sanity/ui'
import { useState } from 'react'
import type { DocumentActionComponent } from 'sanity'
import { formatMoment } from '@/schemas/schedule'
import { useDocumentOperation } from '../../compat/internal-names'
import { FormDialog } from '../../ui/form-dialog'
import { ScheduleChange } from '../../workflow/schedule-dialogs'
import { titleOf } from '../titles'
import { publishPatches } from './publish-patches'
import { useFutureDate } from './use-future-date'

/**
 * Extends Sanity's Publish to record old paths for redirects, to say Schedule for a future date,
 * and to ask before such a date takes an article off the site.
 */
export function publishAction(useOriginal: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const { id, type, draft, published } = props
    const original = useOriginal(props)
    const { patch } = useDocumentOperation(id, type)
    const date = useFutureDate(draft ?? published)
    const scheduled = useFutureDate(published)
    const [open, setOpen] = useState<'question' | 'schedule'>()
    if (!original) return null

    const publish = (): void => {
      const patches = draft ? publishPatches(draft, published, Date.now()) : []
      if (patches.length > 0) patch.execute(patches)
      original.onHandle?.()
    }
    const hidesLiveArticle = date && published && !scheduled
    return {
      ...original,
      ...(date && {
        label: draft ? 'Schedule' : 'Scheduled',
        icon: ClockIcon,
        title: (draft && original.title) || `Readers will see it from ${formatMoment(date)}.`,
      }),
      onHandle: publish,
      ...(hidesLiveArticle && {
        // Sanity would show the dialog twice: for the button, and for its shortcut.
        shortcut: null,
        onHandle: () => setOpen('question'),
        dialog: open && {
          type: 'custom',
          component:
            open === 'schedule' ? (
              <ScheduleChange versions={props} onClose={() => setOpen(undefined)} />
            ) : (
              <FormDialog
                title="Take this article off the site?"
                action="Hide it until then"
                isDestructive
                isDisabled={Boolean(original.disabled)}
                onSubmit={async () => publish()}
                onClose={() => setOpen(undefined)}
              >
                <Text size={1}>
                  Readers can see “{titleOf(published)}” now. With a date in the future, it leaves
                  the site at once and returns on {formatMoment(date)}.
                </Text>
                <Button
                  tone="primary"
                  text="Keep it on the site, and schedule the change"
                  onClick={() => setOpen('schedule')}
                />
              </FormDialog>
            ),
        },
      }),
    }
  }
  usePublish.action = 'publish'
  return usePublish
}
