import { FieldError, readQuery } from '@/calculator/codec'
import { CLIENT_ADDRESS_HEADER } from '@/config/headers'
import { logError } from '@/config/log'
import { renderReportPdf } from '.'
import contentDisposition from 'content-disposition'
import { describeProblem } from '@/calculator/field-problem'
import { readFirm } from '@/content/firm'
import { english } from '@/wording/catalogs'
import { translator } from '@/wording/translate'

const MAX_WAITING = 200
/** A lower limit for each client IP address, so that one client cannot fill the queue. */
const MAX_WAITING_PER_ADDRESS = 60
const RETRY_SECONDS = 5

/** The client IP address of each download in progress. */
const waiting: (string | null)[] = []

const PRIVATE = {
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Robots-Tag': 'noindex',
}

/** GET /api/report/pdf. People open it in a browser, so a refusal is a plain sentence. */
export async function downloadReport(request: Request): Promise<Response> {
  const t = translator((await readFirm()).wording)
  const address = request.headers.get(CLIENT_ADDRESS_HEADER)
  const own = waiting.filter((other) => other === address)
  if (waiting.length >= MAX_WAITING || own.length >= MAX_WAITING_PER_ADDRESS) {
    return tryAgain(t('pdf.busy'))
  }
  waiting.push(address)
  try {
    const input = readQuery(new URL(request.url).searchParams)
    // Clients take turns, so a single download does not wait for another client's whole burst.
    const pdf = await renderReportPdf(input, request.signal, `download ${address}`)
    return new Response(pdf, {
      headers: {
        ...PRIVATE,
        'Content-Type': 'application/pdf',
        'Content-Disposition': contentDisposition(`${t('download.fileName')}.pdf`),
      },
    })
  } catch (error) {
    if (error instanceof FieldError) {
      return new Response(`In this URL, ${error.key} ${describeProblem(error, english())}.`, {
        status: 400,
        headers: PRIVATE,
      })
    }
    if (!request.signal.aborted) logError('pdf.failed', error)
    return tryAgain(t('pdf.failed'))
  } finally {
    waiting.splice(waiting.indexOf(address), 1)
  }
}

function tryAgain(reason: string): Response {
  return new Response(reason, {
    status: 503,
    headers: { ...PRIVATE, 'Retry-After': String(RETRY_SECONDS) },
  })
}
