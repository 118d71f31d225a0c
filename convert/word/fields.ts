// Puts Word's fields in the form that mammoth reads.
import { around, child, children, create, descendants, replace, valueOf, wordsIn } from './xml'

export function spellOutFields(root: Element): void {
  // Mammoth reads only a field's long form.
  const mark = (fldCharType: string): Element =>
    create(root, 'r', {}, create(root, 'fldChar', { fldCharType }))
  for (const field of descendants(root, 'fldSimple')) {
    const code = create(root, 'r', {}, create(root, 'instrText', {}, valueOf(field, 'instr') ?? ''))
    replace(field, mark('begin'), code, mark('separate'), ...children(field), mark('end'))
  }
  // It takes a link's tool tip for a part of its URL.
  for (const code of descendants(root, 'instrText')) {
    code.textContent = (code.textContent ?? '')
      .replace(/\\[ot]\s+"[^"]*"/g, '')
      .replace(/"\s+\\l\s+"/, '#')
  }
  for (const list of descendants(root, 'ddList')) writeChoice(list)
}

/** A drop-down has its entries and the number of the chosen one, and usually no text. */
function writeChoice(list: Element): void {
  const run = around(list, 'r')
  if (!run || hasText(run)) return
  const chosen = Number(valueOf(child(list, 'result') ?? child(list, 'default')) ?? 0)
  const entry = descendants(list, 'listEntry')[chosen]
  run.insertBefore(create(run, 't', {}, valueOf(entry) ?? ''), around(list, 'fldChar') ?? null)
}

/** Whether there are words between the run that begins a field and the one that ends it. */
function hasText(begin: Element): boolean {
  const siblings = children(begin.parentNode as Element)
  for (const run of siblings.slice(siblings.indexOf(begin) + 1)) {
    if (valueOf(child(run, 'fldChar'), 'fldCharType') === 'end') break
    if (wordsIn(run)) return true
  }
  return false
}
