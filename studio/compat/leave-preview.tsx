// For a writer who taps another tool while typing in Preview. When the field loses the focus,
// Preview sets its own URL on a timer, which would undo the tap. So the tap is delayed.
// Test: tests/studio/compat.test.ts, "leaves Preview".
import type { MouseEvent, ReactNode } from 'react'
import { definePlugin, type NavbarProps } from 'sanity'

const SETTLE_MILLISECONDS = 50

export const leavePreview = definePlugin({
  name: 'leave-preview',
  studio: { components: { navbar: Navbar } },
})

function Navbar(props: NavbarProps): ReactNode {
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
