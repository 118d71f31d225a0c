// For a writer who clicks a text in Preview and starts to type. After the frame has loaded a new
// page, Sanity renews its handshake with it a few times, and ignores a click that comes meanwhile.
// And a text inside a dialog, such as a callout's, is opened but does not get the focus.
// Test: tests/studio/preview.test.ts, "follows a link".

/** Sanity renames this message in transit, so both its old and its new name are listed. */
const CLICK_MESSAGES = ['overlay/focus', 'visual-editing/focus']
const STEP_MILLISECONDS = 100
const MAX_STEPS = 100
/** A dialog takes the focus for itself a moment after it has opened. */
const STEADY_STEPS = 5

export function finishPreviewClicks(): void {
  let current: AbortController | undefined
  const stop = (): void => current?.abort()
  const onMessage = (event: MessageEvent): void => {
    const { isTrusted, origin, data } = event
    if (!isTrusted || origin !== location.origin || !CLICK_MESSAGES.includes(data?.type)) return
    if (!data.data?.id) return
    event.stopImmediatePropagation()
    stop()
    current = new AbortController()
    void finishClick(event, current.signal)
  }
  // This listener must come before Sanity's, which are added when Preview opens.
  addEventListener('message', onMessage)
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, stop, { capture: true })
}

async function finishClick(
  { data, origin, source }: MessageEvent,
  signal: AbortSignal,
): Promise<void> {
  const { id, path } = data.data as Record<'id' | 'path', string>
  let isOpen = false
  let steadySteps = 0
  for (let step = 0; step < MAX_STEPS && steadySteps < STEADY_STEPS && !signal.aborted; step++) {
    if (isOpen) steadySteps = focusText(path) ? steadySteps + 1 : 0
    else {
      dispatchEvent(new MessageEvent('message', { data: { ...data }, origin, source }))
      await Promise.resolve()
      isOpen = decodeURIComponent(location.pathname).endsWith(`${id}/${path}`)
    }
    await new Promise((wake) => setTimeout(wake, STEP_MILLISECONDS))
  }
}

/** Moves the focus to the text at this path. Returns true if it was there already. */
function focusText(path: string): boolean {
  const span = spanAt(path)
  const input =
    span?.closest<HTMLElement>('[contenteditable=true]') ?? document.getElementById(path)
  if (input === document.activeElement) return true
  input?.focus()
  const text = span && document.createTreeWalker(span, NodeFilter.SHOW_TEXT).nextNode()
  if (input && text) getSelection()?.collapse(text, 0)
  return false
}

function spanAt(path: string): Element | undefined {
  const [, block, child] =
    /\[_key=="([^"]+)"\]\.children\[_key=="([^"]+)"\]\.text$/.exec(path) ?? []
  if (!block || !child) return undefined
  const selector = `[data-block-key="${CSS.escape(block)}"] [data-child-key="${CSS.escape(child)}"]`
  // Keys may repeat in different editors, and an open dialog comes last in the page.
  return [...document.querySelectorAll(selector)].at(-1)
}
