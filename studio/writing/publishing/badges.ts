import type { DocumentBadgeComponent } from 'sanity'
import { counted } from '@/model/counted'
import { formatMoment } from '@/schemas/schedule'
import { useValidationStatus } from '../../compat/internal-names'
import { useFutureDate } from './use-future-date'

const useScheduledBadge: DocumentBadgeComponent = ({ published }) => {
  const date = useFutureDate(published)
  return date ? { label: `Scheduled for ${formatMoment(date)}`, color: 'primary' } : null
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
