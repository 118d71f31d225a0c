import type { SanityClient } from '@sanity/client'
import { previewRoutes } from '@/model/routes'

/**
 * Ties this browser's previews to its sign-in. Sanity's own secret would outlast a sign-out by up
 * to an hour, and a viewer cannot make one.
 */
export async function handOverPass(client: SanityClient): Promise<void> {
  const { pass } = await client.request<{ pass: string }>({ uri: '/auth/pass' })
  await fetch(previewRoutes.pass, { method: 'POST', headers: { 'x-preview-pass': pass } })
}
