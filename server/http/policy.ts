import type { Settings } from '@/config/settings'

type Directives = Record<string, string[]>

export interface Page {
  kind: 'public' | 'preview' | 'studio'
  scriptHashes: string[]
  styleHashes?: string[]
  /** The hosts that published content embeds, on any page. */
  frameOrigins: string[]
}

const SELF = "'self'"
const SANITY_IMAGES = 'https://cdn.sanity.io'
const SANITY_SERVICES = ['sanity.io', 'sanity-cdn.com'].flatMap((host) => [
  `https://${host}`,
  `https://*.${host}`,
])

/** A URL may hold characters, such as `;` and `*`, that would mean something in a policy. */
const PLAIN_ORIGIN = /^https:\/\/[a-z\d.-]+(:\d+)?$/

export function contentSecurityPolicy(page: Page, { hosted }: Settings, dev = false): string {
  const store = hosted?.apiHost && new URL(hosted.apiHost).origin
  const frames = page.frameOrigins.filter((origin) => PLAIN_ORIGIN.test(origin))
  const forVisitors: Directives = {
    'default-src': ["'none'"],
    'script-src': [SELF, ...page.scriptHashes],
    'style-src': [SELF, ...(page.styleHashes ?? [])],
    'style-src-attr': ["'unsafe-inline'"],
    'img-src': [SELF, 'data:', ...(hosted ? [store ?? SANITY_IMAGES] : [])],
    'font-src': [SELF],
    'connect-src': [SELF],
    'frame-src': frames.length > 0 ? frames : ["'none'"],
    // The Studio shows the site in a frame.
    'frame-ancestors': [SELF],
    'form-action': [SELF],
    'base-uri': ["'none'"],
  }
  // Sanity's components write their styles into the page, and a draft may embed any host.
  const forPreview: Directives = { 'style-src': [SELF, "'unsafe-inline'"], 'frame-src': ['https:'] }
  const services = hosted
    ? store
      ? [store, store.replace(/^http/, 'ws')]
      : [...SANITY_SERVICES, 'wss://*.sanity.io']
    : []
  const forStudio: Directives = {
    ...forPreview,
    // Members' portraits on hosted Sanity come from whichever service they sign in with.
    'img-src': [SELF, 'data:', 'blob:', ...(hosted ? [store ?? 'https:'] : [])],
    'font-src': [SELF, 'data:', ...services],
    'connect-src': [SELF, 'data:', 'blob:', ...services],
    'frame-src': [SELF, 'https:'],
    'worker-src': [SELF, 'blob:'],
  }
  const additions: Directives = { public: {}, preview: forPreview, studio: forStudio }[page.kind]
  // In development, React rebuilds the server's stack traces with eval, and Next's overlay writes styles.
  const forDevelopment: Directives = {
    'script-src': [SELF, ...page.scriptHashes, "'unsafe-eval'"],
    'style-src': [SELF, "'unsafe-inline'"],
  }
  return Object.entries({ ...forVisitors, ...additions, ...(dev && forDevelopment) })
    .map(([name, sources]) => [name, ...sources].join(' '))
    .join('; ')
}
