import type { ReactNode } from 'react'
import type { Embed } from '@/model/rich-text/embeds'

interface ClickToLoadProps {
  embed: Embed
  title: string
  className: string
  children: ReactNode
}

/**
 * The third party is contacted only after a click, when the site's script gives the frame its
 * URL. The third party's script runs only in that frame.
 */
export function ClickToLoad({ embed, title, className, children }: ClickToLoadProps): ReactNode {
  return (
    <details key={embed.frameUrl} className="screen-only">
      <summary className={className}>{children}</summary>
      <div tabIndex={-1} role="group" aria-label={title}>
        <iframe
          data-src={embed.frameUrl}
          title={title}
          // YouTube refuses to play without a referrer, whatever policy a proxy gives the page.
          referrerPolicy="strict-origin-when-cross-origin"
          sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-presentation"
          allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        />
      </div>
    </details>
  )
}
