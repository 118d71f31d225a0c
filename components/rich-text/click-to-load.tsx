'use client'

import { useState, type ReactNode } from 'react'
import type { Embed } from '@/model/embeds'

interface ClickToLoadProps {
  embed: Embed
  title: string
  className: string
  children: ReactNode
}

/** The frame takes the focus, because the button that had it is gone. */
const takeFocus = (frame: HTMLIFrameElement | null): void => frame?.focus()

/** The third party is contacted only after a click, and its script runs only in its own frame. */
export function ClickToLoad({ embed, title, className, children }: ClickToLoadProps): ReactNode {
  const [isLoaded, setLoaded] = useState(false)
  return isLoaded ? (
    <iframe
      ref={takeFocus}
      src={embed.frameUrl}
      title={title}
      className="screen-only"
      sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-presentation"
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
    />
  ) : (
    <button type="button" className={`screen-only ${className}`} onClick={() => setLoaded(true)}>
      {children}
    </button>
  )
}
