import type { PortableTextComponents } from '@portabletext/react'
import type { Numbered } from '@/content/rich-text/blocks'

/** Lists that show the numbers which `blocksOf` gave their items. */
export const listComponents: PortableTextComponents = {
  list: {
    number({ value, children }) {
      const numbers = (value.children as Numbered[]).map(({ number = 1 }) => number)
      const digits = Math.max(...numbers.map((number) => String(number).length))
      return (
        <ol
          data-inner={value.level > 1 || undefined}
          start={numbers[0] === 1 ? undefined : numbers[0]}
          style={digits > 2 ? { paddingLeft: `${digits + 1}ch` } : undefined}
        >
          {children}
        </ol>
      )
    },
  },
  listItem: {
    number({ value, children }) {
      const { number, isRenumbered } = value as Numbered
      return <li value={isRenumbered ? number : undefined}>{children}</li>
    },
  },
}
