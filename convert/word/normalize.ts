// Rewrites the XML where mammoth would lose something, or show what Word does not.
import { codePoint } from 'dingbat-to-unicode'
import { isMonospace } from '../html/format'
import { inUnicode } from '../symbols'
import type { Formatting, Settings } from './formatting'
import { formulaText } from './formula'
import type { Report } from './report'
import { markShiftedRuns } from './raised-text'
import {
  child,
  children,
  create,
  descendants,
  ensured,
  isOn,
  replace,
  textRun,
  valueOf,
} from './xml'

const WIDEST_GAP = 63

export function acceptChanges(root: Element, report: Report): void {
  const deleted = ['del', 'moveFrom', 'cellDel'].flatMap((name) => descendants(root, name))
  if (deleted.length + descendants(root, 'ins').length > 0) {
    report.note('The tracked changes were accepted: inserted text is in, and deleted text is not.')
  }
  // Mammoth skips these too, but nothing in them may be counted or quoted in a note.
  for (const each of deleted) if (children(each).length > 0) replace(each)
  for (const row of descendants(root, 'tr')) if (child(row, 'trPr', 'del')) replace(row)
  for (const cell of descendants(root, 'tc')) if (child(cell, 'tcPr', 'cellDel')) replace(cell)
  if (descendants(root, 'commentReference').length > 0) report.note('The comments were left out.')
}

export function tidy(root: Element, formatting: Formatting, report: Report): void {
  for (const paragraph of descendants(root, 'p')) markShiftedRuns(paragraph, formatting)
  for (const run of descendants(root, 'r')) {
    const setting = formatting.settingsOf(run)
    writeSymbols(run, setting, report)
    applyStyle(run, formatting.ownSettings(run), setting)
  }
  for (const formula of descendants(root, 'oMath')) {
    const text = formulaText(formula)
    report.change('formula', formula, text)
    // The 3 of 3½ may be typed as text, before the formula.
    const meetsDigit = /^\d/.test(text) && /\d$/.test(formula.previousSibling?.textContent ?? '')
    replace(formula, textRun(root, meetsDigit ? ` ${text}` : text))
  }
  // A phonetic guide follows its word, in brackets.
  for (const ruby of descendants(root, 'ruby')) {
    const inside = (name: string): Element[] => children(child(ruby, name))
    replace(ruby, ...inside('rubyBase'), textRun(root, '('), ...inside('rt'), textRun(root, ')'))
  }
  for (const name of ['oMathPara', 'dir', 'bdo', 'oval']) {
    for (const box of descendants(root, name)) replace(box, ...children(box))
  }
  for (const each of descendants(root, 'cr')) replace(each, create(root, 'br'))
  for (const each of descendants(root, 'ptab')) replace(each, create(root, 'tab'))
  for (const row of descendants(root, 'tr')) fillGap(row)
  for (const each of ['OLEObject', 'altChunk'].flatMap((name) => descendants(root, name))) {
    report.change('innerFile', each)
  }
}

/** Word has one font for ASCII and one for other Latin characters. A theme's font replaces either. */
function fontOf(fonts: Element | undefined, range: 'ascii' | 'hAnsi'): string {
  return valueOf(fonts, `${range}Theme`) ? '' : (valueOf(fonts, range)?.toLowerCase() ?? '')
}

function writeSymbols(run: Element, setting: Settings, report: Report): void {
  for (const part of children(run)) {
    if (part.localName === 't') {
      const text = (part.textContent ?? '').replace(/[ -~]+|[^ -~]+/g, (piece) => {
        const range = /[ -~]/.test(piece) || !setting('hAnsi') ? 'ascii' : 'hAnsi'
        return inUnicode(piece, fontOf(setting(range), range))
      })
      if (text !== part.textContent) part.textContent = text
      if (/\p{Co}/u.test(text)) report.change('symbol', run)
    }
    if (part.localName !== 'sym') continue
    const code = parseInt(valueOf(part, 'char') ?? '', 16) || 0xfffd
    const known = codePoint(valueOf(part, 'font') ?? '', code >> 8 === 0xf0 ? code & 0xff : code)
    // In an ordinary font, the number is the character's own.
    const text = known?.string ?? String.fromCharCode(code).replace(/[\p{Co}\p{Cc}]/u, '\ufffd')
    if (text === '\ufffd') report.change('symbol', run)
    replace(part, create(run, 't', {}, text))
  }
}

/** Copies the formatting of a run's styles onto the run, and gives all code the same style. */
function applyStyle(run: Element, own: Map<string, Element>, setting: Settings): void {
  // A paragraph style's weight, slant and font are design. Striking out and raising carry meaning.
  const looks = [
    isOn(own.get('b')) && create(run, 'b'),
    isOn(own.get('i')) && create(run, 'i'),
    (isOn(setting('strike')) || isOn(setting('dstrike'))) && create(run, 'strike'),
    !!setting('vertAlign') &&
      create(run, 'vertAlign', { val: valueOf(setting('vertAlign')) ?? '' }),
    isMonospace(fontOf(own.get('ascii'), 'ascii')) && create(run, 'rStyle', { val: 'code' }),
  ].filter((look) => look !== false)
  if (looks.length > 0 || child(run, 'rPr')) {
    replace(ensured(run, 'rPr'), create(run, 'rPr', {}, ...looks))
  }
}

/** A row may start some columns late. Empty cells keep the others in their columns. */
function fillGap(row: Element): void {
  const gap = Math.min(WIDEST_GAP, Number(valueOf(child(row, 'trPr', 'gridBefore'))) || 0)
  for (let count = 0; count < gap; count++) {
    row.insertBefore(create(row, 'tc', {}, create(row, 'p')), child(row, 'trPr')!.nextSibling)
  }
}
