import type { DocumentBadgeComponent } from 'sanity'
import { counted } from '@/model/counted'
import { useValidationStatus } from '../../compat/internal-names'
import { usePublication, useWorkflow } from '../../workflow/records'
import { useAppearsAt } from '../../workflow/steps'

const useScheduledBadge: DocumentBadgeComponent = (versions) => {
  const { formatTime } = useWorkflow()
  const date = useAppearsAt(usePublication(versions))
  return date ? { label: `Scheduled for ${formatTime(date)}`, color: 'primary' } : null
}

/** Says why Publish is gray, when the field at fault is far out of view. */
const useProblemsBadge: DocumentBadgeComponent = ({ id, type, draft }) => {
  const { validation } = useValidationStatus(draft?._id ?? id, type, true)
  const problems = validation.filter(({ level }) => level === 'error')
  if (!draft || problems.length === 0) return null
  return {
    label: `${counted(problems.length, 'thing')} to mend`,
    title: problems.map(({ message }) => message).join(' '),
    color: 'danger',
  }
}

export const documentBadges = [useScheduledBadge, useProblemsBadge]
