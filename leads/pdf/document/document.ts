import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import { reportHref } from '@/calculator/addresses'
import { currencySign } from '@/calculator/format'
import { buildReport, REPORT_TITLE, type Report } from '@/calculator/report'
import { STANDARD_LANGUAGE } from '@/model/language'
import { paperIn } from '@/model/region'
import { standardPalette } from '@/platform/colors'
import type { Brand, Job } from '../job'
import { background } from './background'
import { families, printable } from './fonts'
import { Sheet } from './sheet'
import { summary } from './summary'
import { workings } from './workings'

const LOGO = { width: 120, height: 24 }
/** Declares PDF/UA-1. pdfkit's own option also lists each font's glyphs, and leaves out parts of accented ones. */
const PDF_UA = `<rdf:Description xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" rdf:about="">
  <pdfuaid:part>1</pdfuaid:part>
</rdf:Description>`

export async function renderDocument({
  input,
  context = {},
  brand: typed,
}: Job): Promise<Uint8Array<ArrayBuffer>> {
  const brand: Brand = {
    ...typed,
    name: printable(typed.name) || new URL(typed.siteUrl).host,
    email: printable(typed.email),
    phone: printable(typed.phone),
    address: printable(typed.address),
    legalLine: printable(typed.legalLine),
  }
  // A figure whose source cannot be printed must not stand without it.
  const claims = context.claims?.filter(
    ({ label, source }) => printable(label) && printable(source),
  )
  const sign = currencySign({ language: context.language, currency: input.currency })
  const spellsCurrency = printable(sign) !== sign
  const report = buildReport(input, { ...context, claims, spellsCurrency })

  const pdf = new PDFDocument({
    size: paperIn(brand.country),
    margin: 0,
    autoFirstPage: false,
    bufferPages: true,
    // No standard font, since a reader's copy of one would not be embedded.
    font: '',
    pdfVersion: '1.7',
    tagged: true,
    displayTitle: true,
    lang: context.language ?? STANDARD_LANGUAGE,
    info: { Title: REPORT_TITLE, Author: typed.name, Creator: typed.name },
  })
  Object(pdf).appendXML(PDF_UA)
  for (const { name, bytes } of Object.values(families).flat())
    pdf.registerFont(name, Buffer.from(bytes))
  const sheet = new Sheet(pdf, brand.palette ?? standardPalette)
  sheet.newPage()
  summary(sheet, report, brand.siteUrl)
  sheet.newPage()
  workings(sheet, report)
  sheet.newPage()
  background(sheet, report, brand)
  // The fonts cannot write the months of every language.
  const date = printable(report.date) || (input.date ?? '')
  addMargins(sheet, brand, date, brand.siteUrl + reportHref(input))
  pdf.end()
  return new Uint8Array(await buffer(pdf))
}

function addMargins(sheet: Sheet, brand: Brand, date: Report['date'], onlineUrl: string): void {
  const { pdf } = sheet
  const { count } = pdf.bufferedPageRange()
  const { x, width } = sheet.box
  const logo = logoOf(pdf, brand.logo)
  const indent = logo ? logo.width + 8 : 0
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page)
    const bottom = pdf.page.height - 40
    const at = (y: number, ...text: Parameters<Sheet['draw']>): void => {
      sheet.y = y
      sheet.draw(...text)
    }
    sheet.decorate(() => {
      if (logo) pdf.image(logo.image, x, 38, { fit: [logo.width, LOGO.height], valign: 'center' })
      at(43, brand.name, {
        x: x + indent,
        width: width - indent - 120,
        family: 'bold',
        size: 10.5,
        fit: true,
      })
      at(44, date, { color: sheet.colors.light.textSoft, align: 'right' })
      at(bottom, `${REPORT_TITLE}. An estimate, not a quote or a forecast.`, sheet.small)
      at(bottom, `Page ${page + 1} of ${count}`, { ...sheet.small, align: 'right' })
    }, 'Pagination')
    sheet.y = bottom
    sheet.link(sheet.tag(sheet.root, 'P'), 'View online', onlineUrl, {
      size: 8.5,
      width: width - 66,
      align: 'right',
    })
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
