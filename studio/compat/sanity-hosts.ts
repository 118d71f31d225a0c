import { SANITY_VERSION } from 'sanity'

/** What the Studio asks of Sanity's own hosts whatever its `apiHost`, with no switch. */
const answers: Record<string, () => Response> = {
  // Is there a newer Studio? An upgrade is the developer's job, so writers are not told.
  'https://sanity-cdn.com/v1/modules/': () => Response.json({ latest: SANITY_VERSION }),
  // Can feedback be sent to Sanity? A refusal hides the button.
  'https://api.sanity.io/vX/intake/feedback': () => new Response(null, { status: 404 }),
}

export function answerForSanity(): void {
  const realFetch = window.fetch
  window.fetch = async (input, init) => {
    const url = input instanceof Request ? input.url : String(input)
    const [, answer] = Object.entries(answers).find(([start]) => url.startsWith(start)) ?? []
    return answer ? answer() : realFetch(input, init)
  }
}
