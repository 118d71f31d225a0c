import { urlSearchParamPreviewPathname } from '@/content/preview/protocol'
import { useRouter } from 'next/navigation'
import { useEffect, useState, type MouseEvent } from 'react'
import useSWR from 'swr'
import { STUDIO_ONLY_COOKIE, tabShowsPublicSite } from '@/content/preview/studio-only'
import { previewRoutes } from '@/model/urls/routes'
import { watchIdle } from './idle'

const POLL_MILLISECONDS = 3000
/** React may mount the preview again at once, and then it has not gone. */
const REMOUNT_MILLISECONDS = 1000

/** Null when the preview has ended, and undefined when the server does not answer. */
async function fetchVersion(url: string): Promise<string | null | undefined> {
  const response = await fetch(url).catch(() => undefined)
  return response?.ok ? (await response.json()).version : undefined
}

interface LivePreview {
  /** Checks at once. */
  lookForChange: () => Promise<unknown>
  /** A forgotten tab stops polling, because hosted Sanity counts each poll against a quota. */
  isPaused: boolean
}

/**
 * Refreshes the page when content changes, and leaves it when the preview ends.
 * It polls first because a refresh while the server is down would leave the browser's
 * error page in the frame.
 */
export function useLivePreview(isFramed: boolean, isGranted: boolean): LivePreview {
  const router = useRouter()
  // If the preview had already ended when the page loaded, the visitor stays on the public page.
  const [wasOpen] = useState(() => isGranted || isReloadedByNext())
  const url = isGranted || wasOpen ? previewRoutes.status : null
  const [isPaused, setPaused] = useState(false)
  const { data: version, mutate } = useSWR(url, fetchVersion, {
    refreshInterval: isPaused ? 0 : POLL_MILLISECONDS,
    dedupingInterval: 0,
  })

  // A new version counts as use, since someone may be watching a colleague write.
  useEffect(
    () => watchIdle([window, ...(isFramed ? [parent] : [])], setPaused),
    [isFramed, version],
  )

  useEffect(() => {
    if (isGranted && parent === window) settleTab()
  }, [isGranted])

  useEffect(() => {
    if (version) router.refresh()
    if (version !== null || isLeaving) return
    if (isFramed) reenter()
    else location.replace(previewRoutes.ended)
  }, [version, isFramed, router])

  // Another tab can end draft mode between a poll and its refresh, which then removes this code.
  useEffect(() => {
    clearTimeout(pendingReentry)
    return () => {
      if (isFramed) pendingReentry = setTimeout(reenter, REMOUNT_MILLISECONDS)
    }
  }, [isFramed])

  return { lookForChange: mutate, isPaused }
}

let pendingReentry: ReturnType<typeof setTimeout> | undefined

/** Someone who left the preview in another tab, and is still signed in, gets back in. */
function reenter(): void {
  const here = new URLSearchParams({ [urlSearchParamPreviewPathname]: location.pathname })
  location.replace(`${previewRoutes.enable}?${here}`)
}

/**
 * Over plain HTTP the server cannot tell a browser tab from the Studio's frame. So a tab that had
 * left the preview leaves it again here, and a tab that opened the preview on purpose stays in it.
 */
function settleTab(): void {
  if (tabShowsPublicSite(document.cookie, location.search)) {
    isLeaving = true
    const to = location.pathname + location.search + location.hash
    location.replace(`${previewRoutes.disable}?${new URLSearchParams({ to })}`)
  } else {
    document.cookie = `${STUDIO_ONLY_COOKIE}=; Path=/; Max-Age=0`
  }
}

/**
 * When a refresh gets a 404, as a draft does once the preview ends, Next reloads the whole page.
 */
function isReloadedByNext(): boolean {
  return typeof document !== 'undefined' && document.referrer === location.href
}

let isLeaving = false

/**
 * "Exit preview" ends the preview before the next page arrives. This keeps the "preview has ended"
 * page from showing meanwhile.
 */
export function noteLeaving({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): void {
  // With one of these keys the link opens elsewhere, and this tab must still drop its drafts.
  isLeaving = !(ctrlKey || metaKey || shiftKey || altKey)
}
