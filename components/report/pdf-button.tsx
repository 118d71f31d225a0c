'use client'

import { useState, type MouseEvent, type ReactNode } from 'react'
import { PDF_FILE_NAME } from '@/calculator/addresses'
import { Icon } from '@/components/ui/icon'
import styles from './pdf-button.module.css'

const TIMEOUT_MILLISECONDS = 60_000

const NOTICES = {
  idle: '',
  busy: 'Making the PDF…',
  failed: 'The PDF could not be downloaded. Please try again in a moment, or print this page.',
}

/**
 * A link that fetches the file itself, because following it would replace the page with any error.
 * It belongs in a wrapping flex row, where its notice takes a last line.
 */
export function PdfButton({ href, children }: { href: string; children: string }): ReactNode {
  const [state, setState] = useState<keyof typeof NOTICES>('idle')
  const onClick = async (event: MouseEvent): Promise<void> => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    if (state === 'busy') return
    setState('busy')
    setState((await download(href).catch(() => false)) ? 'idle' : 'failed')
  }
  return (
    <>
      <a
        href={href}
        rel="nofollow"
        className="button"
        aria-disabled={state === 'busy'}
        onClick={onClick}
      >
        <Icon name="download" />
        {children}
      </a>
      <p
        key={state === 'failed' ? 'alert' : 'status'}
        ref={state === 'failed' ? bringIntoView : undefined}
        role={state === 'failed' ? 'alert' : 'status'}
        className={state === 'idle' ? 'visually-hidden' : styles.notice}
      >
        {NOTICES[state]}
      </p>
    </>
  )
}

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' })
}

async function download(href: string): Promise<boolean> {
  const response = await fetch(href, { signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) })
  if (response.headers.get('Content-Type') !== 'application/pdf') return false
  const url = URL.createObjectURL(await response.blob())
  Object.assign(document.createElement('a'), { href: url, download: PDF_FILE_NAME }).click()
  // The browser reads the file some time after the click, perhaps after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(url), 10 * 60_000)
  return true
}
