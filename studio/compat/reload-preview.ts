// For a writer who has Preview open during an outage. A refresh that fails leaves the browser's
// error page in the frame, and the Studio never loads it again.
// Test: tests/studio/outage.test.ts, "a crash and a restart".
import { urlSearchParamPreviewPathname } from '@sanity/preview-url-secret/constants'
import { combineLatest, distinctUntilChanged, filter, map, skip } from 'rxjs'
import { parseUrl } from '@/model/urls/parse-url'
import { previewRoutes } from '@/model/urls/routes'
import { hasExpired, isShutOut } from './sign-in-state'
import { isConnected } from './stream-socket'

export function reloadPreviewAfterOutage(): void {
  isConnected.pipe(distinctUntilChanged(), filter(Boolean), skip(1)).subscribe(() => {
    if (!previewFrame()?.contentDocument?.querySelector('main')) reloadPreview()
  })
  // The preview has said that it has ended.
  combineLatest([hasExpired, isShutOut])
    .pipe(
      map((reasons) => reasons.includes(true)),
      distinctUntilChanged(),
      skip(1),
      filter((isSignedOut) => !isSignedOut),
    )
    .subscribe(reloadPreview)
}

function previewFrame(): HTMLIFrameElement | null {
  return document.querySelector('[data-testid=presentation-root] iframe')
}

function reloadPreview(): void {
  const shown = parseUrl(new URLSearchParams(location.search).get('preview') ?? '/', origin)
  if (shown?.origin !== origin) return
  const query = new URLSearchParams({ [urlSearchParamPreviewPathname]: shown.pathname })
  previewFrame()?.contentWindow?.location.replace(`${previewRoutes.enable}?${query}`)
}
