// The numbers of a list's items. Portable Text stores none, and Sanity's editor drops any field
// added to an item. So a list starts at 1, unless a `numbering` block above it says otherwise.

interface AnyBlock {
  _type?: unknown
  listItem?: unknown
  level?: unknown
  /** A `numbering` block's number for the next item. Without one, the last list continues. */
  start?: unknown
}

export const NUMBERING = 'numbering'

export const isNumberedItem = (block: AnyBlock | undefined): boolean =>
  block?._type === 'block' && block.listItem === 'number'

export const levelOf = ({ level }: AnyBlock): number =>
  Math.min(6, Math.max(1, Math.round(Number(level)) || 1))

/** Is given a text's blocks in order. */
export class ListCounter {
  /** For each level: its last number, and whether anything has ended that list since. */
  private lists: ({ last: number; isEnded: boolean } | undefined)[] = []
  private numbering?: AnyBlock

  /** Returns the number of a numbered item, and nothing for any other block. */
  count(block: AnyBlock): number | undefined {
    if (block._type === NUMBERING) {
      this.numbering = block
      return undefined
    }
    const level = block.listItem ? levelOf(block) : 0
    if (level > 0) this.lists = this.lists.slice(0, level + 1)
    if (!isNumberedItem(block)) {
      for (const list of this.lists.slice(level)) if (list) list.isEnded = true
      return undefined
    }
    const start = this.numbering?.start
    const hasStart = typeof start === 'number' && Number.isSafeInteger(start)
    if (this.numbering && !hasStart) for (const list of this.lists) if (list) list.isEnded = false
    const last = hasStart ? start : this.nextAt(level)
    this.lists[level] = { last, isEnded: false }
    this.numbering = undefined
    return last
  }

  /** The block that must come before an item for it to get `number`, if it needs one. */
  numberingFor(item: AnyBlock, number: number): Numbering | undefined {
    const level = levelOf(item)
    if (number === this.nextAt(level)) return undefined
    const continues = number - 1 === this.lists[level]?.last
    return { _type: NUMBERING, ...(!continues && { start: number }) }
  }

  private nextAt(level: number): number {
    const list = this.lists[level]
    return list && !list.isEnded ? list.last + 1 : 1
  }
}

type Numbering = { _type: typeof NUMBERING; start?: number }

/** For a converter: turns the `number` that the source gave each item into `numbering` blocks. */
export function withNumbering<Block extends AnyBlock & { number?: unknown }>(
  blocks: Block[],
  newKey: () => string,
): (Block | (Numbering & { _key: string }))[] {
  const counter = new ListCounter()
  return blocks.flatMap(({ number, ...rest }) => {
    const block = rest as Block
    const isGiven = isNumberedItem(block) && typeof number === 'number'
    const numbering = isGiven && counter.numberingFor(block, number)
    const result = numbering ? [{ ...numbering, _key: newKey() }, block] : [block]
    for (const each of result) counter.count(each)
    return result
  })
}
