import { outlineOf as detailedOutline } from '@/convert/testing/outline'

/** One line a block, such as `bullet 2: Payroll` or `code: ls`. */
export function outlineOf(blocks: any[]) {
  return blocks.map((block) =>
    ['block', 'table', 'numbering'].includes(block._type)
      ? detailedOutline([block])[0]
      : `${block._type}: ${block.url ?? block.code}`,
  )
}
