// Remembers clicks made before React has loaded. The site's script and React's are separate
// bundles, so they share this through `window`.
const shared = globalThis as { earlyClicks?: { targets: Element[]; listening: AbortController } }

export function keepEarlyClicks(): void {
  const { targets, listening } = (shared.earlyClicks = {
    targets: [] as Element[],
    listening: new AbortController(),
  })
  const keep = ({ target, metaKey, ctrlKey, shiftKey }: MouseEvent): void => {
    if (!metaKey && !ctrlKey && !shiftKey) targets.push(target as Element)
  }
  addEventListener('click', keep, { signal: listening.signal })
}

/**
 * Returns the matching element that was clicked before React loaded, and forgets it. A component
 * calls this when it mounts.
 */
export function takeEarlyClick(selector: string): HTMLElement | undefined {
  const early = shared.earlyClicks
  if (!early) return undefined
  early.listening.abort()
  const last = early.targets.findLast((target) => target.closest(selector))
  early.targets = early.targets.filter((target) => !target.closest(selector))
  return last?.closest<HTMLElement>(selector) ?? undefined
}
