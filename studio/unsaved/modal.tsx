import { Card } from '@sanity/ui'
import { useLayoutEffect, useRef, type ReactNode } from 'react'
import styles from './unsaved.module.css'

/** A dialog that takes every key and click until it is removed. */
export function Modal(props: { hidesStudio: boolean; children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const element = dialog.current!
    const restoreCaret = rememberCaret()
    element.showModal()
    element.querySelector('textarea')?.focus()
    // Closing it, rather than only removing it, gives the focus back to where the person was typing.
    return () => {
      element.close()
      restoreCaret()
    }
  }, [])
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-hides-studio={props.hidesStudio}
      aria-labelledby="paused-title"
      aria-describedby="paused-text"
      onCancel={(event) => event.preventDefault()}
      // A browser lets a second Escape close any dialog.
      onClose={({ currentTarget }) => currentTarget.open || currentTarget.showModal()}
      // The Studio's shortcuts listen on the window.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <Card padding={4}>{props.children}</Card>
    </dialog>
  )
}

const UNLOCK_FRAMES = 600

/**
 * A plain field gets its caret back with the focus, but a rich-text editor does not. It also loses
 * the focus while the form is locked, which can begin before the pause and end after it.
 */
function rememberCaret(): () => void {
  const selection = getSelection()
  const { anchorNode, anchorOffset = 0, focusNode, focusOffset = 0 } = selection ?? {}
  const editor = focusNode?.parentElement?.closest<HTMLElement>('[role="textbox"]')
  const isElsewhere = (): boolean => {
    const focused = document.activeElement ?? document.body
    return focused !== editor && !focused.matches('body, dialog, dialog *')
  }
  if (!editor || isElsewhere()) return () => {}

  const restore = (): void => {
    editor.focus({ preventScroll: true })
    if (!anchorNode?.isConnected || !focusNode?.isConnected) return
    const [from, to] = [within(anchorNode, anchorOffset), within(focusNode, focusOffset)]
    selection?.setBaseAndExtent(anchorNode, from, focusNode, to)
  }
  const restoreOnceUnlocked = (frames: number): void => {
    if (!editor.isConnected || isElsewhere() || frames === 0) return
    if (!editor.isContentEditable) {
      return void requestAnimationFrame(() => restoreOnceUnlocked(frames - 1))
    }
    restore()
    // The editor may drop the caret while it is being unlocked.
    requestAnimationFrame(() => editor.contains(selection?.focusNode ?? null) || restore())
  }
  return () => restoreOnceUnlocked(UNLOCK_FRAMES)
}

/** A colleague may have shortened the text meanwhile. */
const within = (node: Node, offset: number): number =>
  Math.min(offset, node instanceof Text ? node.length : node.childNodes.length)
