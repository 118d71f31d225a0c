import { urlSearchParamPreviewPathname } from '@/studio/compat/preview-secret'
import { useRouter } from 'next/navigation'
import { useEffect, useState, type MouseEvent } from 'react'
import useSWR from 'swr'
import { previewRoutes } from '@/model/routes'

const POLL_MILLISECONDS = 3000

/** Null when the preview has ended, and undefined when the server does not answer. */
async function fetchVersion(url: string): Promise<string | null | undefined> {
  const response = await fetch(url).catch(() => undefined)
  return response?.ok ? (await response.json()).version : undefined
}

/**
 * Refreshes the page when content changes, and leaves it when the preview ends. Returns a function
 * that checks at once. It polls first because a refresh while the server is down would leave the
 * browser's error page in the frame.
 */
export function useLivePreview(isFramed: boolean, isGranted: boolean): () => Promise<unknown> {
  const router = useRouter()
  // Someone who only visits the site after their preview has ended is left to read it.
  const [wasOpen] = useState(() => isGranted || isReloadedByNext())
  const url = isGranted || wasOpen ? previewRoutes.status : null
  const { data: version, mutate } = useSWR(url, fetchVersion, {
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

/** When a refresh gets a 404, as a draft does once the grant ends, Next loads the same URL anew. */
function isReloadedByNext(): boolean {
  return typeof document !== 'undefined' && document.referrer === location.href
}

let isLeaving = false

/** "Exit preview" ends the grant before the next page arrives. That must not show the ended page. */
export function noteLeaving({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): void {
  // With one of these keys the link opens elsewhere, and this tab must still drop its drafts.
  isLeaving = !(ctrlKey || metaKey || shiftKey || altKey)
}
