import { EyeOpenIcon } from '@sanity/icons'
import { Badge, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { counted } from '@/model/counted'
import { notesOf, type Review } from '@/model/publishing/workflow'
import { Pane, Row } from './parts'
import { useWorkflow, type Workflow } from './records'

/** A review's state and its latest note, in a sentence or two. */
function describeReview({ state, writer, note, editor, reply, discardedBy }: Review): string {
  if (state === 'waiting') return `${writer?.name} asks for a review${note ? `: ${note}` : '.'}`
  if (state === 'returned') return `${editor?.name} sent it back: ${reply}`
  if (state === 'discarded') {
    return `${discardedBy?.name ?? 'Someone'} discarded the draft. It was not published.`
  }
  return state === 'scheduled' ? 'Approved and scheduled.' : 'Published.'
}

/** Every note of a review, oldest first, and then its state. */
export function describeExchange(review: Review): string {
  const latest =
    review.state === 'waiting' ? review.note : review.state === 'returned' && review.reply
  const notes = notesOf(review)
  const earlier = latest && notes.at(-1)?.text === latest ? notes.slice(0, -1) : notes
  return [...earlier.map(({ name, text }) => `${name}: ${text}`), describeReview(review)].join('\n')
}

/** For an editor, what waits. For a writer, also what has come back. */
function needingAttention({ reviews, me, mayPublish }: Workflow): Review[] {
  return reviews.filter(({ state, writer }) =>
    state === 'waiting' ? mayPublish : state === 'returned' && writer?.id === me.id,
  )
}

/** A list item's title is fixed, so its icon carries the count. */
export function ReviewCount(): ReactNode {
  const { length } = needingAttention(useWorkflow())
  if (length === 0) return <EyeOpenIcon />
  return (
    <Badge tone="primary" role="img" aria-label={counted(length, 'draft')}>
      {length}
    </Badge>
  )
}

export function ReviewList(): ReactNode {
  const workflow = useWorkflow()
  const { reviews, me, isLoaded } = workflow
  const others = reviews.filter(({ state, writer }) => state === 'waiting' || writer?.id === me.id)
  const listed = [...new Set([...needingAttention(workflow), ...others.toReversed()])]
  return (
    <Pane
      isLoaded={isLoaded}
      testId="reviews"
      empty="Nothing waits. A writer chooses Ask for review to put a draft here."
    >
      {listed.map((review) => (
        <Row key={review._id} {...review}>
          <Text size={1} muted style={{ whiteSpace: 'pre-wrap' }}>
            {describeExchange(review)}
          </Text>
          {review.mail?.reason && (
            <Text size={1} muted>
              The mail about this has not gone out. {String(review.mail.reason)}
            </Text>
          )}
        </Row>
      ))}
    </Pane>
  )
}
