// The redirects that staff manage. Letter case, a closing slash and the order of a query do not matter.
import { readPastedAddress, safeHref } from '../rich-text/embeds'
import { parseUrl } from './parse-url'
import { decodePath, systemFolders } from './routes'

export interface Redirect {
  /** A path, with or without a query. Of a whole URL, only these count. */
  from: string
  /** A path, or an HTTP(S) URL. */
  to: string
}

export interface RedirectFrom {
  path: string
  /** Such as `p=12`, sorted. */
  query: string[]
}

const TRACKING_TAG = /^(utm_\w+|[fg]b?clid|msclkid|mc_[ce]id)=/
const OWN_ORIGIN = 'https://own.invalid'

export function sourceOf({ pathname, searchParams }: URL): RedirectFrom {
  return {
    path: decodePath(pathname).toLowerCase().replace(/\/+$/, '') || '/',
    query: [...searchParams].map((pair) => pair.join('=').toLowerCase()).sort(),
  }
}

/** Undefined for a URL whose requests never reach the redirects. */
export function readFrom(typed: string): RedirectFrom | undefined {
  const text = typed.trim()
  const whole = /^(https?:\/\/|www\.)/i.test(text) && readPastedAddress(text)?.url
  const url = text && parseUrl(whole || `/${text.replace(/^[/\\]+/, '')}`, OWN_ORIGIN)
  const source = url ? sourceOf(url) : undefined
  // A URL that was copied from a campaign's link also stands for the one without its tags.
  if (source) source.query = source.query.filter((pair) => !TRACKING_TAG.test(pair))
  return systemFolders.includes(source?.path.split('/')[1] ?? '') ? undefined : source
}

export function readTo(typed: string): string | undefined {
  const href = safeHref(typed)
  return href && /^(\/|https?:)/.test(href) ? href : undefined
}

/** The same for two spellings of one URL. */
export const keyOf = ({ path, query }: RedirectFrom): string => JSON.stringify([path, ...query])

export interface Match {
  to: string
  /** Whether the redirect names a query, and not only a path. */
  isByQuery: boolean
}

export class RedirectTable {
  /** By the path and the first pair of the query, so that thousands of `/?p=` need no scan. */
  private readonly rules = new Map<string, { query: string[]; to: string }[]>()

  /** Leaves out what is malformed. Of two with the same `from`, the first wins. */
  constructor(redirects: Redirect[]) {
    for (const redirect of redirects) {
      const [from, to] = [readFrom(redirect.from), readTo(redirect.to)]
      if (!from || !to) continue
      const key = keyOf({ path: from.path, query: from.query.slice(0, 1) })
      if (!this.rules.has(key)) this.rules.set(key, [])
      this.rules.get(key)!.push({ query: from.query, to })
    }
  }

  /** A request may have more in its query, such as a campaign's tags. The closest rule wins. */
  find({ path, query }: RedirectFrom): Match | undefined {
    const [rule] = [...query.map((pair) => [pair]), []]
      .flatMap((first) => this.rules.get(keyOf({ path, query: first })) ?? [])
      .filter((each) => each.query.every((pair) => query.includes(pair)))
      .sort((a, b) => b.query.length - a.query.length)
    return rule && { to: rule.to, isByQuery: rule.query.length > 0 }
  }
}
