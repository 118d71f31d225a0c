// All that the server knows of the shape of Next's scripts. tests/site/weight.test.ts fails if it changes.
import { log } from '@/config/log'
import { sourceOf } from '@/platform/html-shell'

/** Each of Next's inline scripts stores one JSON value in one of these ways, and does nothing else. */
const NEXT_SCRIPTS = [
  /^\(self\.__next_f=self\.__next_f\|\|\[\]\)\.push\((\[0\])\)$/,
  /^self\.__next_f\.push\((\[[13],".*"\])\)$/s,
  /^\(globalThis\["TURBOPACK\w*"\] \|\| \(globalThis\["TURBOPACK\w*"\] = \[\]\)\)\.push\((\{.*\})\);$/,
  // Only in development: the id of the request, and the version that hot reloading starts from.
  /^(?:self\.__next_r="[\w-]+";)?var __nextHmrInitialVersion=(".*");$/,
]

const INLINE_SCRIPT = /<script(?: id="_R_")?>(.*?)<\/script>/gs

const SCRIPT_FILE = /<script src="(\/_next\/static\/[^"]+)"([^>]*)><\/script>/g
const SCRIPT_PRELOAD = /<link rel="preload" as="script"[^>]*>/g

/** A row of React's payload that names a client component, or the row that holds its name. */
const CLIENT_COMPONENT = /:I\[\d+,\[[^\]]*\],\\"(\$?\w*)/g
/** Those that Next puts on every page. A page shows the same without them. */
const NEXT_COMPONENTS = [
  ...['default', 'default', 'default'],
  ...['OutletBoundary', 'ViewportBoundary', 'MetadataBoundary', 'IconMark'],
]

export interface LightPage {
  html: string
  /** The scripts to load once the page has been painted. */
  deferred: string[]
}

/** Takes Next's script files out of a page, and its payload too if the page needs no React. */
export function withoutRuntime(page: string): LightPage {
  const html = page.replace(SCRIPT_FILE, '').replace(SCRIPT_PRELOAD, '')
  if (hasOnlyNextComponents(page)) {
    const drop = (element: string, script: string): string => (isNextScript(script) ? '' : element)
    return { html: html.replace(INLINE_SCRIPT, drop), deferred: [] }
  }
  // `noModule` marks polyfills for browsers that are too old for Next itself.
  const files = [...page.matchAll(SCRIPT_FILE)].filter(([, , rest]) => !rest?.includes('noModule'))
  return { html, deferred: files.map(([, source = '']) => source) }
}

/** Whatever is not understood counts as a component of ours, so the page keeps working. */
function hasOnlyNextComponents(page: string): boolean {
  const left = [...NEXT_COMPONENTS]
  const rows = [...page.matchAll(CLIENT_COMPONENT)]
  if (rows.length === 0 || rows.length !== page.split(':I[').length - 1) return false
  return rows.every(([, written = '']) => {
    const nameRow = new RegExp(`\\\\n${written.slice(1)}:\\\\"(\\w+)`)
    const at = left.indexOf(written.startsWith('$') ? (nameRow.exec(page)?.[1] ?? '') : written)
    return at >= 0 && left.splice(at, 1)
  })
}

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
    if (!isNextScript(script)) {
      // The script may hold what a visitor typed, so only its length is logged.
      log('next.unknown-script', { length: script.length, effect: 'the browser will not run it' })
      continue
    }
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
    return sourceOf(script)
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
