'use client'

import { useState, type MouseEvent, type ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import styles from './pdf-button.module.css'
import { translator, type Wording } from '@/wording/translate'

const TIMEOUT_MILLISECONDS = 60_000

interface PdfButtonProps {
  href: string
  /** Needs the messages of the group `download`. */
  wording: Wording
  label?: string
}

/**
 * A link that fetches the file itself, because following it would replace the page with any error.
 * It belongs in a wrapping flex row, where its notice takes a last line.
 */
export function PdfButton({ href, wording, label }: PdfButtonProps): ReactNode {
  const t = translator(wording)
  const [state, setState] = useState<'idle' | 'busy' | 'failed'>('idle')
  const onClick = async (event: MouseEvent): Promise<void> => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    if (state === 'busy') return
    setState('busy')
    setState(
      (await download(href, `${t('download.fileName')}.pdf`).catch(() => false))
        ? 'idle'
        : 'failed',
    )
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
        {label ?? t('download.pdf')}
      </a>
      <p
        key={state === 'failed' ? 'alert' : 'status'}
        ref={state === 'failed' ? bringIntoView : undefined}
        role={state === 'failed' ? 'alert' : 'status'}
        className={state === 'idle' ? 'visually-hidden' : styles.notice}
      >
        {state !== 'idle' && t(state === 'busy' ? 'download.making' : 'download.failed')}
      </p>
    </>
  )
}

function bringIntoView(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' })
}

async function download(href: string, fileName: string): Promise<boolean> {
  const response = await fetch(href, { signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) })
  if (response.headers.get('Content-Type') !== 'application/pdf') return false
  const url = URL.createObjectURL(await response.blob())
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click()
  // The browser reads the file some time after the click, perhaps after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(url), 10 * 60_000)
  return true
}
