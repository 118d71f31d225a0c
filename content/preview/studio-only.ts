// The Studio's frame shares its cookies with every other tab, so a preview that is open there would
// bring drafts back to a tab that has left it. Leaving therefore sets a cookie that keeps previews
// to the frame, until one is opened in a tab on purpose.
import { urlSearchParamPreviewPerspective } from './protocol'

export const STUDIO_ONLY_COOKIE = 'preview_studio_only'

/** Whether a tab with these cookies must show the public site at this URL. */
export function tabShowsPublicSite(cookies: string, url: string): boolean {
  // The Studio's "Open preview" button adds this parameter.
  return (
    cookies.includes(`${STUDIO_ONLY_COOKIE}=`) &&
    !url.includes(`${urlSearchParamPreviewPerspective}=`)
  )
}
