/** One line a text block, such as `bullet 2: Keep <strong>three</>`, and any other block's fields. */
export function outlineOf(blocks: any[]): any[] {
  return blocks.map(({ _key, _type, ...block }) => {
    if (_type === 'table') return block.rows.map((row: any) => row.cells)
    if (_type === 'numbering') return `numbering: ${block.start ?? 'continues'}`
    if (_type === 'callout') return { [block.tone]: outlineOf(block.content) }
    if (_type === 'questions') {
      return Object.fromEntries(block.items.map((it: any) => [it.question, outlineOf(it.answer)]))
    }
    if (_type !== 'block') return { [_type]: block }
    const nameOf = (mark: string) => {
      const link = block.markDefs.find(({ _key }: any) => _key === mark)
      return link?.href ?? link?.article._ref ?? mark
    }
    const spans = block.children.map(({ text, marks, content }: any) => {
      if (content) return `{${outlineOf(content).join(' | ')}}`
      return marks.length > 0 ? `<${marks.map(nameOf)}>${text}</>` : text
    })
    return `${block.listItem ? `${block.listItem} ${block.level}` : block.style}: ${spans.join('')}`
  })
}
