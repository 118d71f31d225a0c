import { createHash } from 'node:crypto'

/** Each of Next's inline scripts stores one JSON value in one of these ways, and does nothing else. */
const NEXT_SCRIPTS = [
  /^\(self\.__next_f=self\.__next_f\|\|\[\]\)\.push\((\[0\])\)$/,
  /^self\.__next_f\.push\((\[[13],".*"\])\)$/s,
  /^\(globalThis\["TURBOPACK\w*"\] \|\| \(globalThis\["TURBOPACK\w*"\] = \[\]\)\)\.push\((\{.*\})\);$/,
  // Only in development: the id of the request, and the version that hot reloading starts from.
  /^(?:self\.__next_r="[\w-]+";)?var __nextHmrInitialVersion=(".*");$/,
]

const INLINE_SCRIPT = /<script(?: id="_R_")?>(.*?)<\/script>/gs

export interface ApprovedPage {
  html: string
  /** Policy sources for Next's own inline scripts. Any other has none, so the browser refuses it. */
  scriptHashes: string[]
}

/**
 * Joins each run of Next's scripts into one. A long article has hundreds, and a hash for each
 * would make a header larger than proxies accept.
 */
export function approveScripts(page: string): ApprovedPage {
  const runs: { start: number; end: number; tag: string; scripts: string[] }[] = []
  for (const { 0: element, 1: script = '', index: start } of page.matchAll(INLINE_SCRIPT)) {
    if (!isNextScript(script)) continue
    const tag = element.slice(0, element.indexOf('>') + 1)
    if (runs.at(-1)?.end !== start || tag !== '<script>')
      runs.push({ start, end: start, tag, scripts: [] })
    const run = runs.at(-1)!
    run.scripts.push(script)
    run.end += element.length
  }

  let html = ''
  let copied = 0
  const scriptHashes = runs.map(({ start, end, tag, scripts }) => {
    const script = scripts.join(';')
    html += `${page.slice(copied, start)}${tag}${script}</script>`
    copied = end
    return `'sha256-${createHash('sha256').update(script).digest('base64')}'`
  })
  return { html: html + page.slice(copied), scriptHashes }
}

function isNextScript(script: string): boolean {
  return NEXT_SCRIPTS.some((shape) => isJson(shape.exec(script)?.[1]))
}

function isJson(text: string | undefined): boolean {
  try {
    JSON.parse(text ?? '')
    return true
  } catch {
    return false
  }
}
