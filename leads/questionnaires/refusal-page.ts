import { html } from 'hono/html'
import { readFirm } from '@/content/firm'
import { readFormFields } from '@/model/questionnaires/form-fields'
import { refusalFor } from '@/model/questionnaires/refusals'
import { routes } from '@/model/urls/routes'
import { pageResponse, pageStyle } from '@/platform/html-shell'
import { translator } from '@/wording/translate'
import { Refusal } from '../intake/refusal'

/** For a browser without JavaScript whose answers were not stored. It shows what was typed. */
export async function refusalPage(
  error: unknown,
  posted = new URLSearchParams(),
): Promise<Response> {
  if (!(error instanceof Refusal)) throw error
  const { name, palette, language, wording } = await readFirm()
  const t = translator(wording)
  const typed = readFormFields(posted).flatMap(({ values, isChanged }) => (isChanged ? values : []))
  const body = html`<p>${t(`form.refusal.${refusalFor(error.status)}`)}</p>
    <p>${t('error.goBack')}</p>
    ${typed.length > 0 && html`<p><textarea readonly rows="8" aria-label="${t('form.check')}">${typed.join('\n\n')}</textarea></p>`}`
  const page = {
    heading: t('form.problems'),
    body,
    brand: name,
    home: routes.home,
    palette,
    language,
  }
  return pageResponse(page, error.status, {
    ...error.headers,
    'Referrer-Policy': 'no-referrer',
    'Content-Security-Policy': `default-src 'none'; style-src ${pageStyle.source}; style-src-attr 'unsafe-inline'`,
  })
}
