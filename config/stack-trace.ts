import { readFileSync } from 'node:fs'
import { SourceMap, type SourceMapping } from 'node:module'
import { unescape } from 'node:querystring'
import { pathToFileURL } from 'node:url'
import { LRUCache } from 'lru-cache'

const MAX_FRAMES = 15
const MAX_CAUSES = 2
const FRAME = /(?<=^ +)at .+:\d+:\d+\)?$/gm
/** A position in one of our own bundles: the server's, a worker's or a page's. */
const BUNDLE_POSITION = /((?:file:\/\/|\/)[^()]*\/(?:dist\/[\w-]+\.mjs|\.next\/.+\.js)):(\d+):(\d+)/

/**
 * Maps are read when an error needs them and dropped after a minute. Node's --enable-source-maps
 * would hold them all in memory, and Next turns its effect on stack traces off.
 */
const sourceMaps = new LRUCache<string, SourceMap | false>({
  max: 20,
  ttl: 60_000,
  ttlAutopurge: true,
  memoMethod(url) {
    try {
      return new SourceMap(
        JSON.parse(readFileSync(/* turbopackIgnore: true */ new URL(url), 'utf8')),
      )
    } catch {
      return false
    }
  },
})

/** The stack frames of an error and its causes, with positions in the source files, and no message. */
export function stackOf(error: unknown): string | undefined {
  const traces: string[] = []
  for (let each = error; each instanceof Error && traces.length <= MAX_CAUSES; each = each.cause) {
    // The stack begins with the message, in which a visitor's text could look like a frame.
    const frames = each.stack?.replace(each.message, '').match(FRAME) ?? []
    traces.push(frames.slice(0, MAX_FRAMES).map(inSource).join('\n'))
  }
  return traces.join('\ncaused by\n') || undefined
}

function inSource(frame: string): string {
  return frame.replace(BUNDLE_POSITION, (position, file: string, line, column) => {
    const map = sourceMaps.memo(`${file.startsWith('file:') ? file : pathToFileURL(file)}.map`)
    const entry = map && (map.findEntry(line - 1, column - 1) as SourceMapping)
    // The entry is empty for a position that the map does not cover.
    if (!entry || !entry.originalSource) return position
    const source = unescape(entry.originalSource).replace(/^(\.\.\/)+/, '')
    return `${source}:${entry.originalLine + 1}:${entry.originalColumn + 1}`
  })
}
