// Rewrites the XML where mammoth would lose something, or show what Word does not.
import { describeChange } from '../changes'
import { isMonospace } from '../html/format'
import { formulaText } from './formula'
import type { Styles } from './styles'
import {
  child,
  children,
  create,
  descendants,
  isOn,
  replace,
  textRun,
  valueOf,
  wordsIn,
} from './xml'

export type Note = (text: string) => void

export function tidy(root: Element, styles: Styles, note: Note): void {
  acceptChanges(root, note)
  for (const run of descendants(root, 'r')) applyStyle(run, styles)
  dropHiddenText(root, styles, note)
  for (const formula of descendants(root, 'oMath')) {
    const text = formulaText(formula)
    note(describeChange({ kind: 'formula', detail: text }))
    replace(formula, textRun(root, text))
  }
  for (const name of ['oMathPara', 'dir', 'bdo']) {
    for (const box of descendants(root, name)) replace(box, ...children(box))
  }
  for (const each of descendants(root, 'cr')) replace(each, create(root, 'br'))
  for (const each of descendants(root, 'ptab')) replace(each, create(root, 'tab'))
  spellOutFields(root)
  noteDrawings(root, note)
}

function acceptChanges(root: Element, note: Note): void {
  const deleted = ['del', 'moveFrom'].flatMap((name) => descendants(root, name))
  if (deleted.length + descendants(root, 'ins').length > 0) {
    note('The tracked changes were accepted: inserted text is in, and deleted text is not.')
  }
  // Mammoth skips these too, but nothing in them may be counted or quoted in a note.
  for (const each of deleted) if (children(each).length > 0) replace(each)
  for (const row of descendants(root, 'tr')) if (child(row, 'trPr', 'del')) replace(row)
  if (descendants(root, 'commentReference').length > 0) note('The comments were left out.')
}

/** Gives a run its character style's look as its own, and marks code by one style. */
function applyStyle(run: Element, styles: Styles): void {
  const own = child(run, 'rPr')
  if (!own) return
  const style = valueOf(child(own, 'rStyle'))
  for (const name of ['b', 'i', 'strike', 'dstrike', 'vertAlign', 'vanish', 'rFonts']) {
    const inherited = !child(own, name) && styles.setting(style, 'rPr', name)
    if (inherited) own.appendChild(run.ownerDocument.importNode(inherited, true))
  }
  if (isOn(child(own, 'dstrike'))) own.insertBefore(create(run, 'strike'), own.firstChild)
  if (child(own, 'rStyle')) replace(child(own, 'rStyle')!)
  if (isMonospace(valueOf(child(own, 'rFonts'), 'ascii') ?? '')) {
    own.appendChild(create(run, 'rStyle', { val: 'code' }))
  }
}

function dropHiddenText(root: Element, styles: Styles, note: Note): void {
  for (const paragraph of descendants(root, 'p')) {
    const ofStyle = styles.setting(valueOf(child(paragraph, 'pPr', 'pStyle')), 'rPr', 'vanish')
    const hidden = descendants(paragraph, 'r').filter((run) =>
      isOn(child(run, 'rPr', 'vanish') ?? ofStyle),
    )
    const detail = hidden.map(wordsIn).join(' ').trim()
    if (detail) note(describeChange({ kind: 'hidden', detail }))
    // A field's own marks are often hidden, and its text needs them.
    for (const run of hidden) if (!child(run, 'fldChar') && !child(run, 'instrText')) replace(run)
  }
}

/** Mammoth reads only a field's long form, and takes a link's tool tip for a part of its address. */
function spellOutFields(root: Element): void {
  const mark = (fldCharType: string): Element =>
    create(root, 'r', {}, create(root, 'fldChar', { fldCharType }))
  for (const field of descendants(root, 'fldSimple')) {
    const code = create(root, 'r', {}, create(root, 'instrText', {}, valueOf(field, 'instr') ?? ''))
    replace(field, mark('begin'), code, mark('separate'), ...children(field), mark('end'))
  }
  for (const code of descendants(root, 'instrText')) {
    code.textContent = (code.textContent ?? '')
      .replace(/\\[ot]\s+"[^"]*"/g, '')
      .replace(/"\s+\\l\s+"/, '#')
  }
}

function noteDrawings(root: Element, note: Note): void {
  for (const drawing of descendants(root, 'drawing')) {
    const about = descendants(drawing, 'docPr')[0]
    const detail = about?.getAttribute('descr') || about?.getAttribute('name') || ''
    const has = (name: string): boolean => descendants(drawing, name).length > 0
    if (!has('pic') && !has('txbxContent')) note(describeChange({ kind: 'drawing', detail }))
    const isCropped = descendants(drawing, 'srcRect').some((edges) =>
      ['l', 't', 'r', 'b'].some((edge) => Number(edges.getAttribute(edge)) >= 1000),
    )
    if (isCropped) {
      note(
        `A picture that Word shows cropped came in whole: “${detail}”. If the rest is private, replace it with a cropped copy.`,
      )
    }
  }
  if (['OLEObject', 'altChunk'].some((name) => descendants(root, name).length > 0)) {
    note(
      'A file inside the document, such as a spreadsheet, was left out. Add it as a table or a file.',
    )
  }
}
