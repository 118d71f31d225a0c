// For an owner whose Studio must call no other host. Whatever its `apiHost`, the Studio sends two
// requests to Sanity and has no option to stop them, so this patches `fetch` to answer them.
// Test: tests/studio/compat.test.ts, "no feature".
import { SANITY_VERSION } from 'sanity'

const answers: Record<string, () => Response> = {
  // The check for a newer Studio. Upgrading is the developer's job, so writers are not told.
  'https://sanity-cdn.com/v1/modules/': () => Response.json({ latest: SANITY_VERSION }),
  // The check that feedback can be sent to Sanity. An error hides the button.
  'https://api.sanity.io/vX/intake/feedback': () => new Response(null, { status: 404 }),
}

export function stubSanityHosts(): void {
  const realFetch = window.fetch
  window.fetch = async (input, init) => {
    const url = input instanceof Request ? input.url : String(input)
    const [, answer] = Object.entries(answers).find(([start]) => url.startsWith(start)) ?? []
    return answer ? answer() : realFetch(input, init)
  }
}
