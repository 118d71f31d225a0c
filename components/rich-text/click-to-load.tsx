'use client'

import { useState, type ReactNode } from 'react'
import type { Embed } from '@/model/embeds'

interface ClickToLoadProps {
  embed: Embed
  title: string
  className: string
  children: ReactNode
}

/** The button that had the focus is gone. */
const takeFocus = (frame: HTMLIFrameElement | null): void => frame?.focus()

/** Nothing is asked of the third party before the click, and its script stays in its own origin. */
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
