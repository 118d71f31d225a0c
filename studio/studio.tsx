import { NextStudio } from 'next-sanity/studio/client-component'
import { useState, type ReactNode } from 'react'
import { studioConfig } from './config'
import type { StudioSettings } from './settings'

export function Studio({ settings }: { settings: StudioSettings }): ReactNode {
  const [config] = useState(() => studioConfig(settings))
  return <NextStudio config={config} />
}
