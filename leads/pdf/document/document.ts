import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import { reportHref } from '@/calculator/addresses'
import { currencySign } from '@/calculator/format'
import { buildReport, REPORT_TITLE } from '@/calculator/report'
import { STANDARD_LANGUAGE } from '@/model/locale/language'
import { paperIn } from '@/model/locale/region'
import { standardPalette } from '@/platform/colors'
import type { Brand, Job } from '../job'
import { background } from './background'
import { families, printable } from './fonts'
import { addFooters, letterhead } from './margins'
import { Sheet } from './sheet'
import { summary } from './summary'
import { workings } from './workings'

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
  // A published figure is left out if the fonts cannot print its source.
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
  // The fonts cannot write the months of every language.
  const date = printable(report.date) || (input.date ?? '')
  const sheet = new Sheet(pdf, brand.palette ?? standardPalette, letterhead(pdf, brand, date))
  sheet.newPage()
  summary(sheet, report, brand.siteUrl)
  sheet.newPage()
  workings(sheet, report)
  sheet.newPage()
  background(sheet, report, brand)
  addFooters(sheet, brand.siteUrl + reportHref(input))
  pdf.end()
  return new Uint8Array(await buffer(pdf))
}
