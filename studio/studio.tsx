import { NextStudio } from 'next-sanity/studio/client-component'
import { useState, type ReactNode } from 'react'
import { studioConfig } from './config'
import type { StudioSettings } from './settings'

interface Props {
  settings: StudioSettings
  basePath: string
}

export function Studio({ settings, basePath }: Props): ReactNode {
  const [config] = useState(() => studioConfig(settings, basePath))
  return <NextStudio config={config} />
}
