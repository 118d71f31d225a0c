import type { Sheet, Style, Tag } from './sheet'

export const SECTION_GAP = 16

export function section(sheet: Sheet, title: string, intro?: string): Tag {
  sheet.need(70)
  const tag = sheet.tag(sheet.root, 'Sect')
  sheet.y += SECTION_GAP
  sheet.write(tag, 'H2', title, { family: 'display', size: 14 })
  if (intro) sheet.write(tag, 'P', intro, { color: sheet.colors.light.textSoft })
  sheet.y += 4
  return tag
}

/** `draw` fills each item. `marker` gives its bullet or number. */
export function list<Item>(
  sheet: Sheet,
  parent: Tag,
  items: Item[],
  draw: (item: Item, body: Tag) => void,
  marker?: (at: number) => string,
): void {
  if (items.length === 0) return
  const tag = sheet.tag(parent, 'L')
  items.forEach((item, at) => {
    const entry = sheet.tag(tag, 'LI')
    const indent = marker ? 14 : 0
    sheet.beside(
      () =>
        marker &&
        sheet.write(entry, 'Lbl', marker(at), { family: 'bold', color: sheet.colors.light.accent }),
      () => {
        sheet.box = { x: sheet.box.x + indent, width: sheet.box.width - indent }
        draw(item, sheet.tag(entry, 'LBody'))
      },
    )
  })
}

export function bullets(sheet: Sheet, title: string, items: string[]): void {
  const draw = (item: string, body: Tag): void => {
    sheet.fill(body, item)
    sheet.y += 4
  }
  list(sheet, section(sheet, title), items, draw, () => '•')
}

/** A name on the left and its amount on the right. */
export function nameAndAmount(
  sheet: Sheet,
  parent: Tag,
  name: string,
  amount: string,
  style: Style = {},
  color?: string,
): void {
  const amountStyle = { ...style, family: 'bold', align: 'right', color, fit: true } as const
  const taken = Math.min(sheet.widthOf(amount, amountStyle), 0.6 * sheet.box.width)
  const { x, width } = sheet.box
  sheet.beside(
    () => sheet.write(parent, 'P', name, { ...style, width: width - taken - 6 }),
    () => sheet.write(parent, 'P', amount, { ...amountStyle, x: x + width - taken, width: taken }),
  )
}
