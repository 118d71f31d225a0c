// For a writer who shares an article with a colleague, or has a slow computer. The rich-text editor
// reads the browser's caret up to 100 ms after it moves. If the editor renders in that time, as it
// does for a colleague's change or cursor, it puts the caret back and the next words land there.
// Test: tests/studio/together.test.ts, "the caret stays".
import { useEffect, useReducer, type ReactNode } from 'react'
import { definePlugin, type LayoutProps } from 'sanity'

const INPUT_EVENTS = ['mousedown', 'mouseup', 'keydown', 'keyup'] as const

/** Not in Safari, and not yet in TypeScript's types. */
declare const scheduler: { postTask(task: () => void, options: object): unknown } | undefined

function KeepCaret(): null {
  const [, flushRenders] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    // On Android the editor would take our event for typing.
    if (/Android/.test(navigator.userAgent)) return
    const onInput = (event: MouseEvent | KeyboardEvent): void => {
      const editor = event.target instanceof Element && event.target.closest('[data-slate-editor]')
      if (!editor || !mayMoveCaret(event)) return
      if (event.type.endsWith('up')) return reportCaret(editor)
      // The editor ignores the caret while it has a render pending. An update during an input
      // event makes React finish such renders before the browser moves the caret.
      flushRenders()
      beforeOtherTasks(() => reportCaret(editor))
    }
    const listening = new AbortController()
    for (const type of INPUT_EVENTS)
      addEventListener(type, onInput, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [])
  return null
}

function mayMoveCaret(event: MouseEvent | KeyboardEvent): boolean {
  return !('key' in event) || /^(Arrow|Page|Home|End)/.test(event.key)
}

function beforeOtherTasks(task: () => void): void {
  if (typeof scheduler === 'undefined') setTimeout(task)
  else scheduler.postTask(task, { priority: 'user-blocking' })
}

/** The editor answers this event by reading the caret at once, and inserts nothing. */
function reportCaret(editor: Element): void {
  if (editor !== document.activeElement) return
  editor.dispatchEvent(new InputEvent('beforeinput', { inputType: 'insertCompositionText' }))
}

function Layout(props: LayoutProps): ReactNode {
  return (
    <>
      <KeepCaret />
      {props.renderDefault(props)}
    </>
  )
}

export const keepCaret = definePlugin({
  name: 'keep-caret',
  studio: { components: { layout: Layout } },
})
