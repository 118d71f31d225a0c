import { html } from 'hono/html'
import { readFirm } from '@/content/firm'
import { pageResponse, pageStyle } from '@/platform/html-shell'
import { translator } from '@/wording/translate'

/** For a person who follows a link to an upload. It does not say whether the upload exists. */
export async function missingUploadPage(): Promise<Response> {
  const { wording } = await readFirm()
  const t = translator(wording)
  const body = html`<p>${t('error.fileText')}</p>
    <p><a href="/">${t('error.goHome')}</a></p>`
  return pageResponse({ heading: t('error.fileHeading'), body, language: wording.language }, 404, {
    'Content-Security-Policy': `default-src 'none'; style-src ${pageStyle.source}`,
  })
}
