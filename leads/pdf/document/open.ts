// What every PDF of the site starts with: its fonts, its tags and the firm's letterhead.
import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import { STANDARD_LANGUAGE } from '@/model/locale/language'
import { paperIn } from '@/model/locale/region'
import { standardPalette } from '@/platform/colors'
import type { Brand } from '../job'
import { families, printable } from './fonts'
import { letterhead } from './margins'
import { Sheet } from './sheet'

/** Declares PDF/UA-1. pdfkit's own option also lists each font's glyphs, and leaves out parts of accented ones. */
const PDF_UA = `<rdf:Description xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" rdf:about="">
  <pdfuaid:part>1</pdfuaid:part>
</rdf:Description>`

interface Head {
  title: string
  date: string
  language?: string
}

/** `draw` gets the firm's details without what the fonts cannot print. */
export async function writePdf(
  typed: Brand,
  { title, date, language = STANDARD_LANGUAGE }: Head,
  draw: (sheet: Sheet, brand: Brand) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const brand: Brand = {
    ...typed,
    name: printable(typed.name) || new URL(typed.siteUrl).host,
    email: printable(typed.email),
    phone: printable(typed.phone),
    address: printable(typed.address),
    legalLine: printable(typed.legalLine),
  }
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
    lang: language,
    info: { Title: title, Author: typed.name, Creator: typed.name },
  })
  Object(pdf).appendXML(PDF_UA)
  for (const { name, bytes } of Object.values(families).flat())
    pdf.registerFont(name, Buffer.from(bytes))
  draw(new Sheet(pdf, brand.palette ?? standardPalette, letterhead(pdf, brand, date)), brand)
  pdf.end()
  return new Uint8Array(await buffer(pdf))
}
