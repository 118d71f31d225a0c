import '@/components/layout/tokens.css'
import '@/components/layout/base.css'
import type { Viewport } from 'next'
import type { ReactNode } from 'react'
import { fontClasses } from '@/components/layout/fonts'
import { PreviewTools } from '@/components/preview/preview-tools'
import { pageBrand, pageContent } from '@/content/page-content'

export async function generateViewport(): Promise<Viewport> {
  return { themeColor: (await pageBrand()).palette.band.page }
}

export default async function SiteLayout({
  children,
}: {
  children: ReactNode
}): Promise<ReactNode> {
  const { language = 'en', palette, cssVariables } = await pageBrand()
  const { omitArrival } = await (await pageContent()).page('privacyPage')
  return (
    <html
      lang={language}
      className={fontClasses}
      style={cssVariables}
      data-red-accent={palette.isRed}
      data-uncounted={omitArrival || undefined}
    >
      <body>
        {children}
        <PreviewTools />
      </body>
    </html>
  )
}
