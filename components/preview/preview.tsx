import { VisualEditing } from 'next-sanity/visual-editing/client-component'
import { useRouter } from 'next/navigation'
import { useCallback, useSyncExternalStore, type ReactNode } from 'react'
import type { Perspective } from '@/content/preview/current'
import { Banner } from './banner'
import { useLivePreview } from './use-live-preview'
import { useTextLinks } from './use-text-links'

/** `perspective` is undefined when the preview's grant has ended. */
export default function Preview({
  perspective,
}: {
  perspective: Perspective | undefined
}): ReactNode {
  const router = useRouter()
  const isFramed = useIsStudio(() => window.parent)
  const isPopup = useIsStudio(() => window.opener)
  const { lookForChange, isPaused } = useLivePreview(isFramed, Boolean(perspective))
  useTextLinks()
  const refresh = useCallback(
    async ({ source }: { source: string }) => {
      await lookForChange()
      if (source === 'manual') router.refresh()
    },
    [lookForChange, router],
  )
  if (!perspective) return null
  return (
    <>
      {!isFramed && <Banner perspective={perspective} isPaused={isPaused} />}
      {/* Click-to-edit opens the Studio, which someone with a share link cannot use. */}
      {(isFramed || isPopup) && <VisualEditing refresh={refresh} />}
    </>
  )
}

const neverChanges = () => () => {}

function useIsStudio(other: () => Window | null): boolean {
  const isStudio = (): boolean => {
    try {
      return Boolean(other()?.document.getElementById('sanity'))
    } catch {
      return false // Reading another site's window throws.
    }
  }
  return useSyncExternalStore(neverChanges, isStudio, () => false)
}
