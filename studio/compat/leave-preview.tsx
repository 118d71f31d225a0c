import type { MouseEvent, ReactNode } from 'react'
import type { NavbarProps } from 'sanity'

const SETTLE_MILLISECONDS = 50

/**
 * When a field in Preview loses the focus, the tool sets its address again on a timer. After a tap
 * on another tool that comes last, and takes the writer back. So the tap waits for it.
 */
export function LeavePreview(props: NavbarProps): ReactNode {
  return (
    <div style={{ display: 'contents' }} onClickCapture={followLater}>
      {props.renderDefault(props)}
    </div>
  )
}

function followLater(event: MouseEvent): void {
  const link = (event.target as Element).closest('a')
  const opensElsewhere = link?.target || event.ctrlKey || event.metaKey || event.shiftKey
  const isInPreview = document.querySelector('[data-testid=presentation-root]')
  if (!link || opensElsewhere || !isInPreview || !event.isTrusted) return
  event.preventDefault()
  event.stopPropagation()
  setTimeout(() => link.click(), SETTLE_MILLISECONDS)
}
