import { setFlagsFromString } from 'node:v8'
import type { Command } from 'commander'
import { settings } from '@/config/runtime'
import { seedIfNew } from '@/importers/starter/seed'
import { logError } from '@/config/log'
import { createSanityClient } from '@/config/sanity'
import { upgradeStarterQuestionnaires } from '@/importers/starter/upgrade'

/** V8 grows its heap as far as the machine allows. These flags make it collect garbage sooner. */
const SMALL_HEAP_FLAGS = ['--heap-growing-percent=30', '--semi-space-growth-factor=1']

export function addStart(program: Command): void {
  program
    .command('start')
    .description('Serves the site and the Studio. Settings come from the environment or .env.')
    .option('--dev', 'Compile pages as they change, for development.')
    .action(async ({ dev = false }: { dev?: boolean }) => {
      // React and Next choose their build when they are first loaded.
      Object.assign(process.env, {
        NODE_ENV: dev ? 'development' : 'production',
        NEXT_TELEMETRY_DISABLED: '1',
      })
      if (!dev) SMALL_HEAP_FLAGS.forEach(setFlagsFromString)
      const { serve } = await import('@/server/serve')
      await serve(settings(), { dev, prepareStore: (lake) => seedIfNew(lake, settings().dataset) })
      // If the store does not answer, the next start does it.
      await upgradeStarterQuestionnaires(createSanityClient(settings().dataset)).catch((error) =>
        logError('starter.not-upgraded', error),
      )
    })
}
