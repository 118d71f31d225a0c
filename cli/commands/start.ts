import { setFlagsFromString } from 'node:v8'
import { settings } from '@/config/runtime'
import type { Command } from '../command'
import { seedIfNew } from '../seed'

/** V8 lets garbage pile up as far as the machine allows. These collect it sooner, at little cost. */
const FRUGAL_HEAP = ['--heap-growing-percent=30', '--semi-space-growth-factor=1']

export const start: Command = {
  name: 'start',
  summary: 'Serves the site and the Studio. Settings come from the environment or .env.',
  flags: { dev: { help: 'Compile pages as they change, for development.' } },
  async run({ switches }) {
    const dev = switches.has('dev')
    // React and Next choose their build when they are first loaded.
    Object.assign(process.env, {
      NODE_ENV: dev ? 'development' : 'production',
      NEXT_TELEMETRY_DISABLED: '1',
    })
    if (!dev) FRUGAL_HEAP.forEach(setFlagsFromString)
    const { serve } = await import('@/server/serve')
    await serve(settings(), { dev, prepareStore: (lake) => seedIfNew(lake, settings().dataset) })
  },
}
