import { html } from 'hono/html'
import { pageResponse, pageStyle } from '@/platform/html-shell'

const page = {
  heading: 'This file is not available',
  body: html`<p>It may have been withdrawn, or not be published yet.</p>
    <p><a href="/">Go to the home page</a></p>`,
}

/** For a person who follows a link to an upload. It does not say whether the upload exists. */
export const missingUploadPage = (): Response =>
  pageResponse(page, 404, {
    'Content-Security-Policy': `default-src 'none'; style-src ${pageStyle.source}`,
  })
