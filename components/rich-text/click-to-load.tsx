'use client'

import { useState, type ReactNode } from 'react'
import type { Embed } from '@/model/embeds'

interface ClickToLoadProps {
  embed: Embed
  title: string
  className: string
  children: ReactNode
}

/** The button that had the focus is gone. A box takes it, because a frame shows no focus ring. */
const takeFocus = (box: HTMLElement | null): void => box?.focus()

/** The third party is contacted only after a click, and its script runs only in its own frame. */
export function ClickToLoad({ embed, title, className, children }: ClickToLoadProps): ReactNode {
  const [isLoaded, setLoaded] = useState(false)
  return isLoaded ? (
    <div ref={takeFocus} tabIndex={-1} role="group" aria-label={title} className="screen-only">
      <iframe
        src={embed.frameUrl}
        title={title}
        // YouTube refuses to play without a referrer, whatever policy a proxy gives the page.
        referrerPolicy="strict-origin-when-cross-origin"
        sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-presentation"
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      />
    </div>
  ) : (
    <button type="button" className={`screen-only ${className}`} onClick={() => setLoaded(true)}>
      {children}
    </button>
  )
}
