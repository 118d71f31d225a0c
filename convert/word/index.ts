// Reads a Word document as HTML for `richTextFromHtml`. It needs no file system, so the Studio
// runs it too. Mammoth writes the HTML, once the XML has been put in the terms that it knows.
import type JSZip from 'jszip'
import mammoth from 'mammoth'
import { describeChange } from '../changes'
import { Secrets } from '../concealed'
import { DAMAGED, openArchive } from './zip'
import { Palette } from './colors'
import { dropConcealedText } from './concealed'
import { findCovered } from './covered-by-shapes'
import { findDrawings } from './drawings'
import { spellOutFields } from './fields'
import { Formatting } from './formatting'
import { Numbers } from './list-numbers'
import { STYLE_MAP, styleParagraphs, takeTitle, withItemNumbers } from './paragraphs'
import { Pictures } from './pictures'
import { Report } from './report'
import { Styles } from './styles'
import { acceptChanges, tidy } from './normalize'
import type { DrawPicture } from './picture-view'
import { child, descendants, readXml, replace, wordsIn, writeXml } from './xml'
import { UserError } from '@/platform/errors'

export { MAX_FILE_BYTES, TOO_LARGE } from './zip'

export interface WordArticle {
  title: string
  html: string
  /** As Word showed them, by their `src` in the HTML, which is also a name for the file. */
  pictures: Map<string, Uint8Array<ArrayBuffer>>
  /** What was left out or changed. It never quotes text that was concealed. */
  notes: string[]
}

/** What is gathered from all the parts of one file. */
interface Findings {
  report: Report
  secrets: Secrets
  pictures: Pictures
}

/** Throws a `UserError` for a file that cannot be read. */
export async function readWord(
  bytes: Uint8Array,
  fileName: string,
  draw: DrawPicture,
): Promise<WordArticle> {
  try {
    return await convert(await openArchive(bytes), fileName.replace(/\.docx$/i, ''), draw)
  } catch (cause) {
    throw cause instanceof UserError ? cause : new UserError(DAMAGED, { cause })
  }
}

async function convert(zip: JSZip, name: string, draw: DrawPicture): Promise<WordArticle> {
  const [report, secrets] = [new Report(), new Secrets()]
  const pictures = new Pictures(draw, secrets, report)
  const findings = { report, secrets, pictures }
  const title = await rewrite(zip, findings)
  const archive = await zip.generateAsync({ type: 'arraybuffer' })
  // Mammoth takes `buffer` in Node, and `arrayBuffer` in a browser.
  const input = { arrayBuffer: archive, buffer: archive }
  const { value, messages } = await mammoth.convertToHtml(input, {
    styleMap: STYLE_MAP,
    includeDefaultStyleMap: false,
    includeEmbeddedStyleMap: false,
    ignoreEmptyParagraphs: false,
    convertImage: mammoth.images.imgElement((image) => pictures.store(image)),
  })
  if (messages.some(({ type, message }) => type === 'error' || /find image/.test(message))) {
    report.note(describeChange({ kind: 'linkedPicture' }))
  }
  const html = withoutTellingLinks(withItemNumbers(value), findings).replace(
    /<img[^>]* src=""[^>]*>/g,
    '',
  )
  return {
    title: title || (secrets.areIn(name) ? 'Untitled' : name),
    html,
    pictures: pictures.files,
    notes: report.notes,
  }
}

/** A link keeps only its words if its URL repeats concealed text. */
function withoutTellingLinks(html: string, { secrets, report }: Findings): string {
  return html.replace(/<a href="([^"#][^"]*)"[^>]*>(?=(.*?)<\/a>)/gs, (tag, href, words) => {
    if (!secrets.areIn(href.replaceAll('&amp;', '&'))) return tag
    report.note(describeChange({ kind: 'concealedInLink', near: words.replace(/<[^>]*>/g, '') }))
    return '<a>'
  })
}

/** Gives the title, if the text has one. */
async function rewrite(zip: JSZip, findings: Findings): Promise<string | undefined> {
  const { report, pictures } = findings
  const [main] = zip.file(/^word\/document\d*\.xml$/)
  if (!main) {
    throw new UserError('This is not a Word document. Open it in Word, and save it as .docx.')
  }
  const read = (name: string): Promise<Element | undefined> =>
    readXml(zip.file(new RegExp(`^word/${name}\\d*\\.xml$`))[0])
  const styles = new Styles(await read('styles'))
  // Mammoth fails on a styled table in a file without styles.
  if (!zip.file('word/styles.xml')) zip.file('word/styles.xml', '<styles/>')
  const numbering = await read('numbering')
  const palette = new Palette(await read('theme/theme'), await read('settings'))
  const text = (await readXml(main))!
  const page = palette.colorOf(child(text, 'background'), 'color')
  let title: string | undefined
  for (const part of [main, ...zip.file(/^word\/(foot|end)notes\d*\.xml$/)]) {
    const root = part === main ? text : (await readXml(part))!
    acceptChanges(root, report)
    spellOutFields(root)
    const formatting = new Formatting(root, styles, palette, page)
    keepWhatShows(root, formatting, findings)
    tidy(root, formatting, report)
    pictures.locate(report.locate(root))
    const roles = styleParagraphs(root, styles, new Numbers(numbering, styles), report)
    if (part === main) title = takeTitle(roles, report)
    zip.file(part.name, writeXml(root))
  }
  for (const part of zip.file(/^word\/(header|footer)\d*\.xml$/)) {
    // A page number in a header or footer is not worth reporting as left out.
    if (/\p{L}/u.test(wordsIn(await readXml(part))))
      report.note('The page header and footer were left out.')
  }
  return title
}

/** Runs before anything is made of the text, such as a title, a caption or a line of the report. */
function keepWhatShows(root: Element, formatting: Formatting, findings: Findings): void {
  const { report, secrets, pictures } = findings
  for (const { element } of findDrawings(root).filter(({ isHidden }) => isHidden)) {
    report.change('hiddenDrawing', element)
    replace(element)
  }
  const drawings = findDrawings(root)
  const covered = findCovered(root, drawings)
  pictures.choose(drawings, covered.drawings)
  // Word stores a shape in both its formats, and mammoth reads the older one.
  for (const choice of descendants(root, 'Choice')) replace(choice)
  dropConcealedText(root, formatting, covered, secrets, report)
}
