/** Safari counts every tap as a first click, so a double tap is known by its time and place. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 }

/**
 * A button may put something else under the pointer, such as the next question's answers. This
 * keeps the second click of a double-click from reaching it. Returns a function that stops it.
 */
export function ignoreStrayClicks(): () => void {
  let first: { control: Element; click: MouseEvent } | undefined
  let isTouch = false

  const onPointerDown = ({ pointerType }: PointerEvent): void => {
    isTouch = pointerType === 'touch'
  }
  const onPress = (event: MouseEvent): void => {
    const target = event.target as Element
    const isSecond = event.detail > 1 || (isTouch && first && isDoubleTap(first.click, event))
    if (isSecond && first && !first.control.contains(target)) {
      event.preventDefault()
      event.stopImmediatePropagation()
    } else if (event.type === 'click' && event.detail > 0) {
      const control = target.closest('a, button')
      first = control ? { control, click: event } : undefined
    }
  }

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  addEventListener('pointerdown', onPointerDown, options)
  // A click after a new answer is intentional, however soon it comes.
  addEventListener('input', () => (first = undefined), options)
  // `mousedown` would move the focus away from the next question's field.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, onPress, options)
  return () => listening.abort()
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY)
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels
  )
}
