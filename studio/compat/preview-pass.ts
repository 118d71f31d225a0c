// For a viewer, who may not store Sanity's preview secret, and for an owner who removes someone:
// that secret would outlast a sign-out by up to an hour. A pass ties previews to the sign-in.
// Test: tests/studio/people.test.ts, "a viewer previews".
import type { SanityClient } from '@sanity/client'
import { previewRoutes } from '@/model/urls/routes'

export async function handOverPass(client: SanityClient): Promise<void> {
  const { pass } = await client.request<{ pass: string }>({ uri: '/auth/pass' })
  await fetch(previewRoutes.pass, { method: 'POST', headers: { 'x-preview-pass': pass } })
}
