// Reads a Word document as HTML for `richTextFromHtml`. It needs no file system, so the Studio
// runs it too. Mammoth writes the HTML, once the XML has been put in the terms that it knows.
import type JSZip from 'jszip'
import mammoth from 'mammoth'
import { DAMAGED, openArchive, WordError } from './archive'
import { Numbers } from './numbers'
import { STYLE_MAP, styleParagraphs, takeTitle, withItemNumbers } from './paragraphs'
import { Styles } from './styles'
import { tidy, type Note } from './tidy'
import { readXml, wordsIn, writeXml } from './xml'

export { MAX_FILE_BYTES, TOO_LARGE, WordError } from './archive'

export interface WordArticle {
  title: string
  html: string
  /** By their `src` in the HTML, which is also a name for the file. */
  pictures: Map<string, Uint8Array<ArrayBuffer>>
  /** What was left out or changed. */
  notes: string[]
}

/** Throws a `WordError` for a file that cannot be read. */
export async function readWord(bytes: Uint8Array, fileName: string): Promise<WordArticle> {
  try {
    return await convert(await openArchive(bytes), fileName.replace(/\.docx$/i, ''))
  } catch (cause) {
    throw cause instanceof WordError ? cause : new WordError(DAMAGED, { cause })
  }
}

async function convert(zip: JSZip, name: string): Promise<WordArticle> {
  const notes = new Set<string>()
  const title = await rewrite(zip, (text) => notes.add(text))
  const pictures: WordArticle['pictures'] = new Map()
  const convertImage = mammoth.images.imgElement(async (image) => {
    const ending = /\/(?:x-)?(\w+)/.exec(image.contentType)?.[1] ?? 'png'
    const src = `picture-${pictures.size + 1}.${ending}`
    pictures.set(src, new Uint8Array(await image.readAsArrayBuffer()))
    return { src }
  })
  const archive = await zip.generateAsync({ type: 'arraybuffer' })
  // Mammoth takes `buffer` in Node, and `arrayBuffer` in a browser.
  const input = { arrayBuffer: archive, buffer: archive }
  const { value, messages } = await mammoth.convertToHtml(input, {
    styleMap: STYLE_MAP,
    includeDefaultStyleMap: false,
    includeEmbeddedStyleMap: false,
    ignoreEmptyParagraphs: false,
    convertImage,
  })
  if (messages.some(({ type, message }) => type === 'error' || /find image/.test(message))) {
    notes.add('A picture that the document only links to was left out. Add it from its own file.')
  }
  return { title: title || name, html: withItemNumbers(value), pictures, notes: [...notes] }
}

/** Gives the title, if the text has one. */
async function rewrite(zip: JSZip, note: Note): Promise<string | undefined> {
  const [main] = zip.file(/^word\/document\d*\.xml$/)
  if (!main)
    throw new WordError('The file is no Word document. Open it in Word, and save it as .docx.')
  const styles = new Styles(await readXml(zip.file(/^word\/styles\d*\.xml$/)[0]))
  // Mammoth fails on a styled table in a file without styles.
  if (!zip.file('word/styles.xml')) zip.file('word/styles.xml', '<styles/>')
  const numbering = await readXml(zip.file(/^word\/numbering\d*\.xml$/)[0])
  let title: string | undefined
  for (const part of [main, ...zip.file(/^word\/(foot|end)notes\d*\.xml$/)]) {
    const root = (await readXml(part))!
    tidy(root, styles, note)
    const roles = styleParagraphs(root, styles, new Numbers(numbering, styles), note)
    if (part === main) title = takeTitle(roles)
    zip.file(part.name, writeXml(root))
  }
  for (const part of zip.file(/^word\/(header|footer)\d*\.xml$/)) {
    // A page's number is no loss.
    if (/\p{L}/u.test(wordsIn(await readXml(part))))
      note('The page header and footer were left out.')
  }
  return title
}
