import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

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
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['**/*.test.{ts,tsx}'],
          exclude: ['node_modules', '.next', 'dist', 'tests'],
        },
      },
      {
        extends: true,
        test: { name: 'site', include: ['tests/**/*.test.ts'], testTimeout: 180_000 },
      },
    ],
  },
})
