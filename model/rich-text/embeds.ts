// Turns a URL that a writer pasted into a safe link or an embedded frame.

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

/** The URL in what was pasted: a link, with or without its `https://`, or an embed code. */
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
  // The embed codes of X, Bluesky and Mastodon are a quotation whose last link leads to the post.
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

const hostOf = (url: URL): string => url.hostname.replace(/^(www|m|mobile|music)\./, '')

export function videoEmbed(text: string | null | undefined): Embed | undefined {
  // Only the video's id is taken from it, so an old http:// URL does no harm.
  const url = httpsUrl(text?.replace(/^\s*http:/i, 'https:'))
  return url && (youtubeEmbed(url) ?? vimeoEmbed(url))
}

function youtubeEmbed(url: URL): Embed | undefined {
  const host = hostOf(url)
  if (!/^(youtu\.be|youtube(-nocookie)?\.com)$/.test(host)) return undefined
  const [page = '', name = '', rest] = `${host === 'youtu.be' ? '/embed' : ''}${url.pathname}`
    .split('/')
    .slice(1)
  const given = (key: string): string => url.searchParams.get(key) ?? ''
  const player = (path: string, query: string): Embed => ({
    provider: 'YouTube',
    frameUrl: `https://www.youtube-nocookie.com/embed/${path}?autoplay=1${query}`,
  })

  // "live_stream" and "videoseries" have eleven characters, as a video's id has.
  if (name === 'live_stream' || (page === 'channel' && rest === 'live')) {
    const channel = page === 'channel' ? name : given('channel')
    return /^[\w-]+$/.test(channel) ? player('live_stream', `&channel=${channel}`) : undefined
  }
  if (!/^(watch|playlist|embed|shorts|live|v)$/.test(page)) return undefined
  const id = name || given('v')
  if (id === '' || id === 'videoseries') {
    const list = given('list')
    return /^[\w-]+$/.test(list) ? player('videoseries', `&list=${list}`) : undefined
  }
  const start = secondsIn(given('t') || given('start') || timeInHash(url))
  return /^[\w-]{11}$/.test(id) ? player(id, start ? `&start=${start}` : '') : undefined
}

/** What may stand before a video's id in a URL on Vimeo. */
const VIMEO_VIDEO =
  /^(?:\/video|\/manage\/videos|\/(?:channels|ondemand)\/[\w-]+|\/(?:showcase|album|groups)\/[\w-]+\/videos?)?\/(\d+)(?:\/([\da-z]+))?(?:\/|$)/i

function vimeoEmbed(url: URL): Embed | undefined {
  if (!/^(player\.)?vimeo\.com$/.test(hostOf(url))) return undefined
  const [, showcase] = /^\/(?:showcase|album)\/(\d+)(?:\/|$)/.exec(url.pathname) ?? []
  const chosen = showcase && /^\d+$/.exec(url.searchParams.get('video') ?? '')?.[0]
  const [, id = chosen, key = url.searchParams.get('h')] = VIMEO_VIDEO.exec(url.pathname) ?? []
  const [, event, eventKey] =
    /^\/event\/(\d+)(?:\/embed)?(\/[\da-f]{10})?(?:\/|$)/.exec(url.pathname) ?? []
  const player = (frameUrl: string): Embed => ({ provider: 'Vimeo', frameUrl })

  if (id) {
    const start = secondsIn(timeInHash(url))
    const rest = `${key ? `&h=${encodeURIComponent(key)}` : ''}${start ? `#t=${start}s` : ''}`
    return player(`https://player.vimeo.com/video/${id}?autoplay=1&dnt=1${rest}`)
  }
  if (showcase) return player(`https://vimeo.com/showcase/${showcase}/embed?dnt=1`)
  return event ? player(`https://vimeo.com/event/${event}/embed${eventKey ?? ''}?dnt=1`) : undefined
}

const timeInHash = ({ hash }: URL): string => /^#t=(.*)/.exec(hash)?.[1] ?? ''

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
    const id = /^\/(?:i\/web|\w+)\/status(?:es)?\/(\d+)/.exec(url.pathname)?.[1]
    const frameUrl = `https://platform.twitter.com/embed/Tweet.html?id=${id}&dnt=true`
    return id ? { provider: 'X', frameUrl } : undefined
  }
  if (/(^|\.)linkedin\.com$/.test(host)) {
    // A post's opening words come before its id, and may hold "activity-2026" themselves.
    const [, kind, id] =
      /urn:li:(activity|share|ugcPost):(\d+)/.exec(url.pathname.replace(/%3A/gi, ':')) ??
      /^\/posts\/.*[-_](activity|share|ugcPost)-(\d{15,})/.exec(url.pathname) ??
      []
    const frameUrl = `https://www.linkedin.com/embed/feed/update/urn:li:${kind}:${id}`
    return id ? { provider: 'LinkedIn', frameUrl } : undefined
  }
  if (host === 'bsky.app' || host === 'embed.bsky.app') {
    // Bluesky's frame refuses a handle. The post's embed code has the author's DID instead.
    const [, did, id] =
      /^\/(?:profile|embed)\/(did:[\w.:%-]+)\/(?:app\.bsky\.feed\.)?post\/(\w+)/.exec(
        url.pathname.replace(/%3A/gi, ':'),
      ) ?? []
    const frameUrl = `https://embed.bsky.app/embed/${did}/app.bsky.feed.post/${id}`
    return id ? { provider: 'Bluesky', frameUrl } : undefined
  }
  // Mastodon runs on any host. A blog's /@name/10-tips is not one of its posts.
  const [, user, post] =
    /^\/@([\w.-]+)\/(\d{6,})(?:\/|$)/.exec(url.pathname) ??
    /^\/users\/([\w.-]+)\/statuses\/(\d{6,})(?:\/|$)/.exec(url.pathname) ??
    []
  return post
    ? { provider: url.hostname, frameUrl: `${url.origin}/@${user}/${post}/embed` }
    : undefined
}
