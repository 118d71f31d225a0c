// Superscript and subscript, for which Sanity's editor has no button or look of its own.
import type { ReactNode } from 'react'
import type { BlockDecoratorDefinition } from 'sanity'
import type { Script } from '@/model/rich-text/plain-text'

function scriptMark(Tag: Script, title: string, digitAt: number): BlockDecoratorDefinition {
  const Icon = (): ReactNode => (
    <svg data-sanity-icon={Tag} width="1em" height="1em" viewBox="0 0 25 25" aria-hidden>
      <path
        d={`M5 8l8 10M13 8l-8 10M16 ${digitAt}c0-2.5 4-2.5 4 0c0 1.5-4 2.5-4 4.5h4.5`}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.2"
      />
    </svg>
  )
  const Text = ({ children }: { children: ReactNode }): ReactNode => <Tag>{children}</Tag>
  return { title, value: Tag, icon: Icon, component: Text }
}

export const scriptMarks = [scriptMark('sup', 'Superscript', 6), scriptMark('sub', 'Subscript', 16)]
