import { AWAY_STATUSES, RETRY_MILLISECONDS } from './outage'

/** The Studio loads parts of itself late, and a part that fails to load crashes the whole tool. */
export function waitForScripts(): void {
  const repeated = new WeakSet<Event>()
  const onError = async (event: Event): Promise<void> => {
    const script = event.target
    if (!(script instanceof HTMLScriptElement) || repeated.has(event)) return
    event.stopPropagation()
    if (await isThere(script.src)) {
      // A chunk announces itself to the loader by its `src` as written, whichever element runs it.
      const src = script.getAttribute('src')
      document.head.append(Object.assign(document.createElement('script'), { src }))
    } else {
      const failure = new Event('error')
      repeated.add(failure)
      script.dispatchEvent(failure)
    }
  }
  window.addEventListener('error', onError, true)
}

/** Waits for the site. After an upgrade, the script may be gone. */
async function isThere(url: string): Promise<boolean> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS))
    const answer = await fetch(url, { method: 'HEAD' }).catch(() => undefined)
    if (answer && !AWAY_STATUSES.includes(answer.status)) return answer.ok
  }
}
