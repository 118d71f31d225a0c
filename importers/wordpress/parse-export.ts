// Reads the XML of a WordPress export (WXR) into plain records.
import { statSync } from 'node:fs'
import { Parser } from 'htmlparser2'
import { describeBytes } from '@/lake'
import { InputError } from '../sanity/error-list'
import { readText } from '../common/read-text'

const MAX_BYTES = 200 * 1024 * 1024
const MAX_DEPTH = 100
const EXPORT_AGAIN = 'In WordPress, choose Tools > Export and download it again.'

/** An element, with its text and the elements in it. */
export class XmlElement {
  text = ''
  readonly children: XmlElement[] = []
  /** A tag in it was never closed, so its fields may have been misread. */
  isDamaged = false

  constructor(
    readonly name: string,
    readonly attributes: Record<string, string> = {},
  ) {}

  all(name: string): XmlElement[] {
    return this.children.filter((child) => child.name === name)
  }

  /** The text of the first child of that name, or the empty string. */
  get(name: string): string {
    return this.children.find((child) => child.name === name)?.text.trim() ?? ''
  }
}

/** Gives the export's `channel`, or throws a message that says what is wrong with the file. */
export function readWxr(file: string): XmlElement {
  if (statSync(file).size > MAX_BYTES) {
    throw new InputError(
      file,
      `An export may be at most ${describeBytes(MAX_BYTES)}. Export it in parts, and import each.`,
    )
  }
  const root = new XmlElement('')
  const open = [root]
  let isWhole = false
  const parser = new Parser(
    {
      onprocessinginstruction(name) {
        // The parser expands no entities, so it is safe from them, but the text would be wrong.
        if (!/^!(doctype|entity)/i.test(name)) return
        throw new InputError(
          file,
          `This has a DOCTYPE or declares entities, which no WordPress export does. ${EXPORT_AGAIN}`,
        )
      },
      onopentag(name, attributes) {
        const element = new XmlElement(name, attributes)
        open.at(-1)!.children.push(element)
        if (open.push(element) <= MAX_DEPTH) return
        throw new InputError(file, `Its tags are nested as no export's are. ${EXPORT_AGAIN}`)
      },
      ontext(text) {
        open.at(-1)!.text += text
      },
      onclosetag(name, isImplied) {
        const element = open.pop()!
        // Markup that should have been escaped, as in <title>A <b>bold</b> plan</title>.
        if (open.length > 4) open.at(-1)!.text += element.text
        // An element such as <description/> also counts as implied.
        const isUnclosed = isImplied && (element.text !== '' || element.children.length > 0)
        if (isUnclosed) for (const each of [element, ...open]) each.isDamaged = true
        if (name === 'rss' && !isImplied) isWhole = true
      },
    },
    { xmlMode: true },
  )
  // Text pasted from other programs leaves control characters, which WordPress exports as they are.
  parser.end(
    readText(file)
      .replace(/[\v\f]/g, ' ')
      .replace(/[\0-\b\x0e-\x1f]/g, ''),
  )

  const [rss, second] = root.all('rss')
  const channel = rss?.all('channel')[0]
  if (rss && !isWhole) throw new InputError(file, `The file is cut off. ${EXPORT_AGAIN}`)
  if (second) throw new InputError(file, 'This holds several exports. Import each by itself.')
  if (!channel?.get('wp:wxr_version')) {
    throw new InputError(file, `This is not a WordPress export. ${EXPORT_AGAIN}`)
  }
  if (channel.all('item').some((item) => item.all('item').length > 0)) {
    throw new InputError(file, `The file is damaged: an <item> is not closed. ${EXPORT_AGAIN}`)
  }
  return channel
}
