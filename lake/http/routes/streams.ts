import { streamSSE } from 'hono/streaming'
import type { Lake } from '../../lake'
import type { RequestContext, Routes } from '../context'
import { openStream } from '../open-stream'

/** Proxies and @sanity/client both give up on a stream that is silent for long. */
const KEEP_ALIVE_MILLISECONDS = 15_000

export function addStreamRoutes(routes: Routes, lake: Lake, closing: AbortSignal): void {
  const serve = (c: RequestContext): Response => {
    const ended = new AbortController()
    const events = openStream(lake, c.var.caller, new URL(c.req.url), {
      lastEventId: c.req.header('Last-Event-ID'),
      signal: ended.signal,
    })
    // A HEAD response has no body, so a stream started for it would never end.
    if (c.req.method === 'HEAD') return c.body(null, 200, { 'Content-Type': 'text/event-stream' })
    c.header('X-Accel-Buffering', 'no')
    return streamSSE(c, async (stream) => {
      const keepAlive = setInterval(() => stream.write(':\n\n'), KEEP_ALIVE_MILLISECONDS)
      stream.onAbort(() => ended.abort())
      closing.addEventListener('abort', () => ended.abort(), { signal: ended.signal })
      try {
        await stream.write('retry: 500\n\n')
        if (!closing.aborted) for await (const event of events) await stream.writeSSE(event)
      } finally {
        clearInterval(keepAlive)
        ended.abort()
      }
    })
  }
  routes.get('/data/listen/:dataset', serve)
  routes.get('/data/live/events/:dataset', serve)
}
