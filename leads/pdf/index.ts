import type { ReportInput } from '@/calculator/codec'
import { shared } from '@/config/shared'
import { reportContextOf } from '@/content/calculator'
import { publishedContent } from '@/content/content'
import { loadBrand } from './brand'
import { Renderer } from './renderer'
import type { AnswersDocument } from './job'

const renderer = shared('pdf-renderer', () => new Renderer())

/** PDFs are made one at a time, and callers take turns. download.ts limits how many downloads may wait. */
export async function renderReportPdf(
  input: ReportInput,
  signal?: AbortSignal,
  caller?: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const [context, brand] = await Promise.all([reportContextOf(publishedContent), loadBrand()])
  return renderer.render({ input, context, brand }, signal, caller)
}

export async function renderAnswersPdf(
  answers: AnswersDocument,
  signal: AbortSignal,
  caller: string,
): Promise<Uint8Array<ArrayBuffer>> {
  return renderer.render({ answers, brand: await loadBrand() }, signal, caller)
}
