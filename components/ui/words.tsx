import { createElement, Fragment, type ReactNode } from 'react'
import type { MessageKey, Translate } from '@/wording/translate'

type Inner = ReactNode[]

const joined = (parts: Inner): ReactNode => createElement(Fragment, null, ...parts)

interface WordsProps {
  t: Translate
  id: MessageKey
  values?: Record<string, string | number>
  /** Where the message's `<link>` leads. */
  href?: string
}

/** A message that has tags: `<link>`, `<code>`, or `<hidden>` for words that only screen readers get. */
export function Words({ t, id, values, href }: WordsProps): ReactNode {
  return joined(
    t.parts<ReactNode>(id, {
      ...values,
      link: (inner) => <a href={href}>{joined(inner)}</a>,
      code: (inner) => <code>{joined(inner)}</code>,
      hidden: (inner) => <span className="visually-hidden">{joined(inner)}</span>,
    }),
  )
}
