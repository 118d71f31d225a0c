/** A `fetch` that continues if the visitor leaves the page. */
export async function lastingFetch(url: string, init: RequestInit): Promise<Response> {
  try {
    return await fetch(url, { ...init, keepalive: true })
  } catch (error) {
    // As a page closes, the browser reports its requests as failed even if the server got them.
    // A closed page runs no timer, so only a visitor who is still here hears of a failure.
    await new Promise((resolve) => setTimeout(resolve))
    throw error
  }
}
