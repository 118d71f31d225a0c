// Turns an address that a writer pasted into a safe link or an embedded frame.

export interface Embed {
  /** Names the third party to the visitor, before they load anything from it. */
  provider: string
  /** The third party's own page for frames, so that its script never runs on our origin. */
  frameUrl: string
}

function parse(text: string, base?: string): URL | undefined {
  try {
    return new URL(text.trim(), base)
  } catch {
    return undefined
  }
}

export function httpsUrl(text: string | null | undefined): URL | undefined {
  const url = parse(text ?? '')
  return url?.protocol === 'https:' && !url.username && !url.password ? url : undefined
}

/** Undefined for whatever must not become a link, such as `javascript:`. */
export function safeHref(text: string | null | undefined): string | undefined {
  const typed = text?.trim() ?? ''
  if (/^[/#]/.test(typed)) {
    // Browsers read `//host` and `/\host` as another site.
    const url = parse(typed, 'https://own.invalid')
    return url?.hostname === 'own.invalid' ? typed : url?.href
  }
  const url = parse(/^www\./i.test(typed) ? `https://${typed}` : typed)
  return url && ['https:', 'http:', 'mailto:', 'tel:'].includes(url.protocol) ? url.href : undefined
}

export interface PastedAddress {
  url: string
  /** In pixels, if an embed code gave one. */
  height?: number
}

/** The address in what was pasted: a link, with or without its `https://`, or an embed code. */
export function readPastedAddress(pasted: string): PastedAddress | undefined {
  const text = pasted.trim()
  const frame = /<iframe\b(?:"[^"]*"|'[^']*'|[^>"'])*/i.exec(text)?.[0]
  if (frame) {
    const url = withScheme(attribute(frame, 'src') ?? attribute(frame, 'data-[\\w-]*src') ?? '')
    const height =
      /^\d+(?=(?:px)?$)/.exec(attribute(frame, 'height') ?? '')?.[0] ??
      /(?:^|[\s;])(?:min-)?height:\s*(\d+)px/i.exec(attribute(frame, 'style') ?? '')?.[1]
    return url ? { url, height: height ? Number(height) : undefined } : undefined
  }
  // The embed codes of X and Mastodon are a quotation whose last link leads to the post.
  const url = /^<blockquote\b/i.test(text)
    ? text
        .match(/<a\b[^>]*/gi)
        ?.map((link) => attribute(link, 'href'))
        .findLast(socialPostEmbed)
    : withScheme(text)
  return url ? { url } : undefined
}

function attribute(tag: string, name: string): string | undefined {
  // Curly quotes are accepted, because an embed code may have been kept in a word processor.
  const pattern = `\\s${name}\\s*=\\s*(?:["“”]([^"“”]*)|'([^']*)|([^\\s>]+))`
  const [, double, single, bare] = new RegExp(pattern, 'i').exec(tag) ?? []
  return (double ?? single ?? bare)?.replace(/&(amp|#0*38);/g, '&').trim() || undefined
}

function withScheme(address: string): string | undefined {
  if (/^https?:\/\/\S+$/i.test(address)) return address
  const rest = /^(?:\/\/)?((?:[a-z\d-]+\.)+[a-z]{2,}(?:[/?]\S*)?)$/i.exec(address)?.[1]
  return rest && `https://${rest}`
}

const hostOf = (url: URL): string => url.hostname.replace(/^(www|m|mobile)\./, '')

export function videoEmbed(text: string | null | undefined): Embed | undefined {
  // Only the video's id is taken from it, so an old http:// address does no harm.
  const url = httpsUrl(text?.replace(/^\s*http:/i, 'https:'))
  if (!url) return undefined
  const address = hostOf(url) + url.pathname
  const youtubeId =
    address === 'youtube.com/watch'
      ? url.searchParams.get('v')
      : /^(?:youtu\.be|youtube(?:-nocookie)?\.com\/(?:embed|shorts|live))\/([^/]+)/.exec(
          address,
        )?.[1]
  if (youtubeId && /^[\w-]{11}$/.test(youtubeId)) {
    const start = secondsIn(url.searchParams.get('t') ?? url.searchParams.get('start') ?? '')
    const query = `autoplay=1${start ? `&start=${start}` : ''}`
    return {
      provider: 'YouTube',
      frameUrl: `https://www.youtube-nocookie.com/embed/${youtubeId}?${query}`,
    }
  }
  const [, vimeoId, key = url.searchParams.get('h')] =
    /^(?:vimeo\.com(?:\/channels\/[\w-]+)?|player\.vimeo\.com\/video)\/(\d+)(?:\/(\w+))?/.exec(
      address,
    ) ?? []
  if (!vimeoId) return undefined
  const query = `autoplay=1&dnt=1${key ? `&h=${encodeURIComponent(key)}` : ''}`
  return { provider: 'Vimeo', frameUrl: `https://player.vimeo.com/video/${vimeoId}?${query}` }
}

function secondsIn(time: string): number {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time) ?? []
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)
}

export function socialPostEmbed(text: string | null | undefined): Embed | undefined {
  const url = httpsUrl(text)
  if (!url) return undefined
  const host = hostOf(url)
  if (host === 'x.com' || host === 'twitter.com') {
    const id = /^\/\w+\/status\/(\d+)/.exec(url.pathname)?.[1]
    const frameUrl = `https://platform.twitter.com/embed/Tweet.html?id=${id}&dnt=true`
    return id ? { provider: 'X', frameUrl } : undefined
  }
  if (host === 'linkedin.com') {
    const [, kind, id] = /(activity|share|ugcPost)[-:](\d+)/.exec(url.pathname) ?? []
    const frameUrl = `https://www.linkedin.com/embed/feed/update/urn:li:${kind}:${id}`
    return id ? { provider: 'LinkedIn', frameUrl } : undefined
  }
  // Mastodon runs on any host. A blog's /@name/10-tips is not one of its posts.
  const post = /^\/@[\w.-]+\/\d{6,}(?=$|\/)/.exec(url.pathname)?.[0]
  return post ? { provider: url.hostname, frameUrl: `${url.origin}${post}/embed` } : undefined
}
