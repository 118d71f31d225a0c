/** One line a block, such as `bullet 2: Payroll` or `normal: Keep <strong>three</>`. */
export function outlineOf(blocks: any[]) {
  return blocks.map((block) => {
    if (block._type === 'table') return block.rows.map((row: any) => row.cells)
    if (block._type === 'numbering') return `numbering: ${block.start ?? 'continues'}`
    if (block._type !== 'block') return `${block._type}: ${block.url ?? block.code}`
    const nameOf = (mark: string) =>
      block.markDefs.find(({ _key }: any) => _key === mark)?.href ?? mark
    const spans = block.children.map(({ text, marks }: any) =>
      marks.length > 0 ? `<${marks.map(nameOf)}>${text}</>` : text,
    )
    return `${block.listItem ? `${block.listItem} ${block.level}` : block.style}: ${spans.join('')}`
  })
}
