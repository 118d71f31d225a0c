// How the dialogs and the Scheduled list word what will happen to a document.
import { Card, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { stepsOf, type Publication } from '@/model/publishing/publication'
import type { Step } from '@/model/publishing/visibility'
import { useFutureDate } from '../writing/publishing/use-future-date'
import { useWorkflow } from './records'

export const CUT_OFF = 'This will not happen, because it is taken down first.'

/** Renders again when an article's date arrives, which changes nothing in the store. */
export function useSteps(publication: Publication): Step[] {
  const isWaiting = useFutureDate(publication.live)
  return stepsOf(publication, isWaiting ? -Infinity : Infinity)
}

/** When an article that is still hidden will appear. */
export function useAppearsAt(publication: Publication): number | undefined {
  return useSteps(publication).find(({ kind, isCutOff }) => kind === 'appear' && !isCutOff)?.at
}

export function describeStep({ kind, shows }: Step, { live }: Publication): string {
  if (kind === 'take-down') return 'Comes down'
  if (kind === 'appear' || !live) return 'Appears'
  return shows ? 'The change goes live' : 'The change is made, still hidden from readers'
}

/** All that will be scheduled for a document once the dialog is answered. */
export function Steps({ steps, of }: { steps: Step[]; of: Publication }): ReactNode {
  const { formatTime } = useWorkflow()
  if (steps.length === 0) return null
  return (
    <Card as="section" aria-label="What will happen" padding={3} radius={2} border tone="primary">
      <Stack gap={3}>
        <Text size={1} weight="medium">
          What will happen
        </Text>
        {steps.map((step) => (
          <Text key={step.kind} size={1}>
            {describeStep(step, of)}: {formatTime(step.at)}
            {step.isCutOff && `. ${CUT_OFF}`}
          </Text>
        ))}
      </Stack>
    </Card>
  )
}
