// For a writer who has Preview open during an outage. A refresh that fails leaves the browser's
// error page in the frame, and the Studio never loads it again.
// Test: tests/studio/outage.test.ts, "a crash and a restart".
import { urlSearchParamPreviewPathname } from '@sanity/preview-url-secret/constants'
import { distinctUntilChanged, filter, skip } from 'rxjs'
import { previewRoutes } from '@/model/routes'
import { isConnected } from './stream-socket'

export function reloadPreviewAfterOutage(): void {
  isConnected.pipe(distinctUntilChanged(), filter(Boolean), skip(1)).subscribe(() => {
    const frame = document.querySelector<HTMLIFrameElement>(
      '[data-testid=presentation-root] iframe',
    )
    if (!frame || frame.contentDocument?.querySelector('main')) return
    const shown = URL.parse(new URLSearchParams(location.search).get('preview') ?? '/', origin)
    if (shown?.origin !== origin) return
    const query = new URLSearchParams({ [urlSearchParamPreviewPathname]: shown.pathname })
    frame.contentWindow?.location.replace(`${previewRoutes.enable}?${query}`)
  })
}
