// The entries beside Publish, and the check that Publish itself makes first.
import { ClockIcon, EyeOpenIcon, ShareIcon, TransferIcon, UnpublishIcon } from '@sanity/icons'
import { useState, type ComponentType } from 'react'
import type { DocumentActionComponent } from 'sanity'
import { routedTypes, isRoutedType } from '@/model/urls/routed-types'
import { isFixedPage } from '@/model/urls/fixed-pages'
import { isUndecided } from '@/model/publishing/workflow'
import { useValidationStatus } from '../compat/internal-names'
import { MEND_FIRST } from '../writing/plain-words'
import { useMayWrite } from '../people/use-role'
import { useFaults } from './draft-check'
import { PublishDialog, usePublishEffects } from './publish-dialog'
import { useWorkflow, type Versions } from './records'
import { AskForReview, CheckDraft, type DialogProps } from './review-dialogs'
import { DiscardDraft, ScheduleChange, ScheduleTakeDown } from './schedule-dialogs'
import { ShareDraft } from './share-links'

interface Entry {
  label: string
  icon: ComponentType
  Dialog: ComponentType<DialogProps>
  isFor: (versions: Versions, may: { write: boolean; publish: boolean }) => unknown
  /** It publishes, so what blocks Publish blocks it too. */
  mustBeValid?: boolean
}

const hasPage = ({ type, draft }: Versions): boolean =>
  isFixedPage(type) || (isRoutedType(type) && (!routedTypes[type].optional || Boolean(draft?.path)))

const entries: Entry[] = [
  {
    label: 'Ask for review',
    icon: EyeOpenIcon,
    Dialog: AskForReview,
    isFor: ({ draft }, may) => draft && may.write,
  },
  {
    label: 'See what differs',
    icon: TransferIcon,
    Dialog: CheckDraft,
    isFor: ({ draft, published }) => draft && published,
  },
  {
    label: 'Share this draft',
    icon: ShareIcon,
    Dialog: ShareDraft,
    isFor: (versions, may) => versions.draft && may.publish && hasPage(versions),
  },
  {
    label: 'Schedule this version',
    icon: ClockIcon,
    Dialog: ScheduleChange,
    // A new article is scheduled by its date.
    isFor: ({ type, draft, published }, may) =>
      draft && may.publish && (published || type !== 'article'),
    mustBeValid: true,
  },
  {
    label: 'Schedule a take-down',
    icon: UnpublishIcon,
    Dialog: ScheduleTakeDown,
    // An author's articles must first be handed on, which Unpublish asks about.
    isFor: ({ type, published }, may) =>
      published &&
      may.publish &&
      (type === 'redirect' || (isRoutedType(type) && type !== 'author')),
  },
]

export const workflowActions = entries.map(({ label, icon, Dialog, isFor, mustBeValid }) => {
  const useEntry: DocumentActionComponent = (versions) => {
    const { id, type, draft } = versions
    const may = { write: useMayWrite(), publish: useWorkflow().mayPublish }
    const { validation, isValidating } = useValidationStatus(draft?._id ?? id, type, true)
    const [isOpen, setOpen] = useState(false)
    if (!isFor(versions, may)) return null
    const isInvalid = mustBeValid && validation.some(({ level }) => level === 'error')
    return {
      label,
      icon,
      disabled: isInvalid || (mustBeValid && isValidating),
      title: isInvalid ? MEND_FIRST : undefined,
      onHandle: () => setOpen(true),
      dialog: isOpen && {
        type: 'custom',
        component: <Dialog versions={versions} onClose={() => setOpen(false)} />,
      },
    }
  }
  return useEntry
})

/** Asks first if the draft is in review or faulty, or if publishing it changes what is scheduled. */
export function checkedPublish(useOriginal: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (versions) => {
    const original = useOriginal(versions)
    const workflow = useWorkflow(versions.id)
    const isInReview = workflow.reviews.some(
      ({ state }) => !['published', 'discarded'].includes(state),
    )
    const hasEffects = Object.values(usePublishEffects(versions)).some(Boolean)
    const faults = useFaults(versions)
    const [isOpen, setOpen] = useState(false)
    const needsCheck = isOpen || isInReview || hasEffects || faults?.length
    if (original && versions.draft && !workflow.isLoaded) {
      return { ...original, disabled: true, title: 'Checking what is scheduled…' }
    }
    if (original && !faults) return { ...original, disabled: true, title: 'Checking its links…' }
    if (!original || !versions.draft || !needsCheck) return original
    return {
      ...original,
      // Sanity would show the dialog twice: for the button, and for its shortcut.
      shortcut: null,
      onHandle: () => setOpen(true),
      dialog: isOpen
        ? {
            type: 'custom',
            component: (
              <PublishDialog
                versions={versions}
                isDisabled={Boolean(original.disabled)}
                onPublish={original.onHandle}
                onClose={() => setOpen(false)}
              />
            ),
          }
        : original.dialog,
    }
  }
  usePublish.action = 'publish'
  return usePublish
}

/** A draft's review and its scheduled version are kept apart from it, and must go with it. */
export function checkedDiscard(useOriginal: DocumentActionComponent): DocumentActionComponent {
  const useDiscard: DocumentActionComponent = (versions) => {
    const original = useOriginal(versions)
    const { reviews, schedules } = useWorkflow(versions.id)
    const hasRecords =
      reviews.some(isUndecided) || schedules.some(({ action }) => action === 'publish')
    const [isOpen, setOpen] = useState(false)
    if (!original || !(hasRecords || isOpen)) return original
    return {
      ...original,
      onHandle: () => setOpen(true),
      dialog: isOpen && {
        type: 'custom',
        component: <DiscardDraft versions={versions} onClose={() => setOpen(false)} />,
      },
    }
  }
  useDiscard.action = 'discardChanges'
  return useDiscard
}
