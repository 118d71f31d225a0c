import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** These mock modules or change global state, so each file gets a process of its own. */
const isolated = [
  '{components,config,content,leads,mail,server}/**/*.test.{ts,tsx}',
  'studio/{compat/*,live-query}.test.ts',
  'lake/store/disk.test.ts',
]

/** What plain `npm test` runs of tests/, besides Cypress's journeys. `--all` runs every file. */
const mainJourneys = [
  'backups/owner',
  'commands/markdown',
  'leads/delivery',
  'leads/working',
  'project/repository',
  'questionnaires/journey',
  'site/freshness',
  'site/visits',
  'studio/preview',
  'studio/review',
].map((name) => `tests/${name}.test.ts`)

/** Loading packages anew for each file would take a third of the time. */
const sharedProcess = { isolate: false, setupFiles: ['tests/support/reset-modules.ts'] }

export default defineConfig({
  resolve: {
    alias: { '@': at('.'), 'server-only': at('node_modules/server-only/empty.js') },
  },
  test: {
    // Vitest would leave one core idle, which on two is half of them.
    maxWorkers: Math.min(availableParallelism(), 4),
    // Long enough that a busy machine makes tests slow without failing them.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: 'unit-isolated', include: isolated } },
      {
        extends: true,
        test: {
          ...sharedProcess,
          name: 'unit',
          include: ['**/*.test.{ts,tsx}'],
          exclude: ['node_modules', '.next', 'dist', 'tests', ...isolated],
        },
      },
      {
        extends: true,
        test: {
          ...sharedProcess,
          name: 'site',
          include: process.env.SKIP_SLOW_TESTS ? mainJourneys : ['tests/**/*.test.ts'],
          testTimeout: 180_000,
          // Each try asks a server or a browser, which the default of 50 ms would keep busy.
          expect: { poll: { interval: 100 } },
        },
      },
    ],
  },
})
