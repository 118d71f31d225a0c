import { urlSearchParamPreviewPathname } from '@sanity/preview-url-secret/constants'
import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import useSWR from 'swr'
import { previewRoutes } from '@/model/routes'

const POLL_MILLISECONDS = 3000

/** Undefined while the server is away. */
async function fetchVersion(url: string): Promise<string | null | undefined> {
  const response = await fetch(url).catch(() => undefined)
  return response?.ok ? (await response.json()).version : undefined
}

/**
 * Shows each change, and takes the drafts off the screen when the preview ends. Returns the way to
 * look for a change at once. It asks before it refreshes: with the server away, a refresh would
 * leave the browser's error page in the frame.
 */
export function useLivePreview(isFramed: boolean): () => Promise<unknown> {
  const router = useRouter()
  const { data: version, mutate } = useSWR(previewRoutes.status, fetchVersion, {
    refreshInterval: POLL_MILLISECONDS,
    dedupingInterval: 0,
  })

  useEffect(() => {
    if (version) router.refresh()
    if (version !== null || isLeaving) return
    // Someone who left the preview in another tab, and is still signed in, gets back in.
    const here = new URLSearchParams({ [urlSearchParamPreviewPathname]: location.pathname })
    location.replace(isFramed ? `${previewRoutes.enable}?${here}` : previewRoutes.ended)
  }, [version, isFramed, router])

  return mutate
}

let isLeaving = false

/** Leaving ends the grant before the next page arrives, which must not be taken for a revocation. */
export function noteLeaving(): void {
  isLeaving = true
}
