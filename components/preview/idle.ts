const IDLE_MILLISECONDS = 10 * 60_000
const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'keydown', 'wheel', 'focus']

/** Reports when nobody has used these windows for a while, and each use. Returns how to stop. */
export function watchIdle(windows: EventTarget[], report: (isIdle: boolean) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const onUse = (): void => {
    report(false)
    clearTimeout(timer)
    timer = setTimeout(() => report(true), IDLE_MILLISECONDS)
  }
  const listening = new AbortController()
  const options = { capture: true, passive: true, signal: listening.signal }
  for (const target of windows) {
    for (const type of SIGNS_OF_USE) target.addEventListener(type, onUse, options)
  }
  onUse()
  return () => {
    listening.abort()
    clearTimeout(timer)
  }
}
