import type { Brand } from '../job'
import type { Sheet, Style } from './sheet'
import type { Translate } from '@/wording/translate'

const LOGO = { width: 120, height: 24 }

/**
 * Returns a function that draws each page's header. A screen reader reads it on the first page
 * only.
 */
export function letterhead(
  pdf: PDFKit.PDFDocument,
  brand: Brand,
  date: string,
): (sheet: Sheet) => void {
  const logo = logoOf(pdf, brand.logo)
  const indent = logo ? logo.width + 8 : 0
  return (sheet) => {
    const { x, width } = sheet.box
    const write = (y: number, text: string, style: Style): void => {
      sheet.y = y
      if (pdf.bufferedPageRange().count === 1) sheet.write(sheet.root, 'P', text, style)
      else sheet.decorate(() => sheet.draw(text, style), 'Pagination')
    }
    if (logo)
      sheet.decorate(() =>
        pdf.image(logo.image, x, 38, { fit: [logo.width, LOGO.height], valign: 'center' }),
      )
    write(43, brand.name, {
      x: x + indent,
      width: width - indent - 120,
      family: 'bold',
      size: 10.5,
      fit: true,
    })
    write(44, date, { color: sheet.colors.light.textSoft, align: 'right' })
  }
}

export function addFooters(sheet: Sheet, t: Translate, title: string, onlineUrl?: string): void {
  const { pdf, small } = sheet
  const { count } = pdf.bufferedPageRange()
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page)
    const note = (text: string, style: Style) => (): void =>
      sheet.decorate(() => sheet.draw(text, style), 'Pagination')
    const link = { size: small.size, width: sheet.box.width - 66, align: 'right' } as const
    sheet.y = pdf.page.height - 40
    sheet.beside(
      note(title, { ...small, width: sheet.box.width - 140, fit: true }),
      () =>
        onlineUrl && sheet.link(sheet.tag(sheet.root, 'P'), t('pdf.viewOnline'), onlineUrl, link),
      note(t('pdf.page', { page: page + 1, count }), { ...small, align: 'right' }),
    )
  }
}

/** A report without a logo is better than no report. */
function logoOf(
  pdf: PDFKit.PDFDocument,
  bytes?: Uint8Array,
): { image: Buffer; width: number } | undefined {
  try {
    // pdfkit documents `openImage`, which its types lack.
    const image = bytes && Object(pdf).openImage(Buffer.from(bytes))
    return (
      image && { image, width: Math.min(LOGO.width, (LOGO.height * image.width) / image.height) }
    )
  } catch {
    return undefined
  }
}
