// For a writer who opens another tool during an outage. The Studio loads parts of itself on demand,
// and a script that fails to load crashes the tool. This holds back the error and loads it again.
// Test: tests/studio/outage.test.ts, "dropped connection".
import { OUTAGE_STATUSES, RETRY_MILLISECONDS } from './outage'

export function retryScripts(): void {
  const repeated = new WeakSet<Event>()
  const onError = async (event: Event): Promise<void> => {
    const script = event.target
    if (!(script instanceof HTMLScriptElement) || repeated.has(event)) return
    event.stopPropagation()
    if (await existsAfterOutage(script.src)) {
      // The bundler knows a script by the exact text of its `src`, so a new element will do.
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

/** Waits until the site answers. If it was upgraded meanwhile, the script may be gone. */
async function existsAfterOutage(url: string): Promise<boolean> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS))
    const answer = await fetch(url, { method: 'HEAD' }).catch(() => undefined)
    if (answer && !OUTAGE_STATUSES.includes(answer.status)) return answer.ok
  }
}
