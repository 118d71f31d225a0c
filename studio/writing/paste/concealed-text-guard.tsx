// Only a paste into rich text goes through the converter. A title, a caption or a table's cell takes
// the plain text, in which blacked-out words are like any others, and so does text that is dragged
// in. Those are refused if their HTML shows that they have such words.
import { useToast } from '@sanity/ui'
import { useEffect, type ReactNode } from 'react'
import type { LayoutProps } from 'sanity'
import { blocksFromHtml } from './html-blocks'

export function ConcealedTextGuard(props: LayoutProps): ReactNode {
  const toast = useToast()
  useEffect(() => {
    const guard = (event: Event, data: DataTransfer | null, title: string): void => {
      const html = data?.getData('text/html')
      if (!html || !blocksFromHtml(html, '').conceals) return
      event.preventDefault()
      event.stopPropagation()
      const description =
        'Some of that text is blacked out, invisible or hidden. Copy only the words that readers should see.'
      toast.push({ status: 'warning', closable: true, duration: 15_000, title, description })
    }
    const onPaste = (event: ClipboardEvent): void => {
      const isField = event.target instanceof Element && event.target.matches('input, textarea')
      if (isField) guard(event, event.clipboardData, 'Nothing was pasted')
    }
    const onDrop = (event: DragEvent): void => guard(event, event.dataTransfer, 'Nothing was added')
    addEventListener('paste', onPaste, true)
    addEventListener('drop', onDrop, true)
    return () => {
      removeEventListener('paste', onPaste, true)
      removeEventListener('drop', onDrop, true)
    }
  }, [toast])
  return props.renderDefault(props)
}
