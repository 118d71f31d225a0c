import 'server-only'
import { cookies } from 'next/headers'
import { settings } from '@/config/runtime'
import { GRANT_COOKIE, NEXT_DRAFT_COOKIE } from './grant'
import { STUDIO_ONLY_COOKIE } from './studio-only'

const names = {
  draftMode: NEXT_DRAFT_COOKIE,
  grant: GRANT_COOKIE,
  pass: 'preview_pass',
  perspective: 'preview_perspective',
  studioOnly: STUDIO_ONLY_COOKIE,
}

type PreviewCookie = keyof typeof names

const LIFE_SECONDS = 12 * 60 * 60

export async function readCookie(cookie: PreviewCookie): Promise<string | undefined> {
  return (await cookies()).get(names[cookie])?.value
}

/**
 * Deletes the cookie if there is no value. It sets its own attributes because browsers reject
 * Next's (`Secure`, `SameSite=None`) on plain HTTP.
 */
export async function writeCookie(cookie: PreviewCookie, value?: string | null): Promise<void> {
  const jar = await cookies()
  jar.set(names[cookie], value ?? '', {
    // This one grants nothing, and the preview's script reads it.
    httpOnly: cookie !== 'studioOnly',
    path: '/',
    sameSite: 'lax',
    secure: settings().siteUrl.startsWith('https:'),
    maxAge: value ? LIFE_SECONDS : 0,
  })
}
