import { Text, useToast } from '@sanity/ui'
import type { ReactNode } from 'react'
import { reviewId, scheduleId, type Schedule } from '@/model/workflow'
import { scheduledFor } from '@/schemas/schedule'
import { useDocumentOperation } from '../compat/internal-names'
import { FormDialog } from '../ui/form-dialog'
import { useDraftCheck } from './draft-check'
import { about, useWorkflow, type Versions } from './records'
import type { DialogProps } from './review-dialogs'
import { formatSiteTime } from './site-time'
import { TimeDialog } from './time-dialog'

interface Scheduling {
  /** The time of the schedule that this would replace. */
  earlier?: string
  schedule: (at: string, approved?: object) => Promise<void>
}

function useScheduling(versions: Versions, action: Schedule['action']): Scheduling {
  const { client, me, timeZone, schedules, reviews } = useWorkflow(versions.id)
  const toast = useToast()
  return {
    earlier: schedules.find((each) => each.action === action && !each.failure)?.at,
    async schedule(at, approved) {
      const transaction = client.transaction().createOrReplace({
        _id: scheduleId(action, versions.id),
        _type: 'workflow.schedule',
        ...about(versions),
        action,
        at,
        maker: me,
        approved: approved && JSON.stringify(approved),
      })
      if (approved && reviews.some(({ state }) => state === 'waiting' || state === 'returned')) {
        transaction.patch(reviewId(versions.id), { set: { state: 'scheduled', mail: {} } })
      }
      await transaction.commit()
      toast.push({ status: 'success', title: `Scheduled for ${formatSiteTime(at, timeZone)}` })
    },
  }
}

export function ScheduleChange({ versions, onClose }: DialogProps): ReactNode {
  const { earlier, schedule } = useScheduling(versions, 'publish')
  const { draft, check, isStale } = useDraftCheck(versions)
  return (
    <TimeDialog
      title="Schedule this version"
      action="Schedule"
      initial={earlier ?? scheduledFor(draft)}
      isDisabled={isStale}
      onSubmit={(at) => schedule(at, draft)}
      onClose={onClose}
    >
      <Text size={1}>
        {versions.published && 'The live version stays until then. '}
        What you see below is what will be published. Later edits stay in the draft.
        {earlier && ' This replaces the version that is already scheduled.'}
      </Text>
      {check}
    </TimeDialog>
  )
}

export function ScheduleTakeDown({ versions, onClose }: DialogProps): ReactNode {
  const { earlier, schedule } = useScheduling(versions, 'unpublish')
  return (
    <TimeDialog
      title="Schedule a take-down"
      action="Schedule"
      initial={earlier}
      onSubmit={schedule}
      onClose={onClose}
    >
      <Text size={1}>
        It stays on the site until then, and is then kept here as a draft. Menus leave it out, and
        texts lose their links to it.
      </Text>
    </TimeDialog>
  )
}

export function DiscardScheduled({ versions: { id, type }, onClose }: DialogProps): ReactNode {
  const { client, mayPublish } = useWorkflow()
  const { discardChanges } = useDocumentOperation(id, type)
  const discard = async (): Promise<void> => {
    if (mayPublish) await client.delete(scheduleId('publish', id))
    discardChanges.execute()
  }
  return (
    <FormDialog
      title="Discard the draft?"
      action="Discard"
      isDestructive
      onSubmit={discard}
      onClose={onClose}
    >
      <Text size={1}>
        {mayPublish
          ? 'This also cancels the version that is scheduled.'
          : 'The version that an editor has scheduled stays scheduled. Ask them if it should not go live.'}
      </Text>
    </FormDialog>
  )
}
