import { test } from 'vitest'

/** Plain `npm test` sets this. With `--all`, or when Vitest is run directly, every test runs. */
export const skipsSlowTests = Boolean(process.env.SKIP_SLOW_TESTS)

/** A side tour or a slow check. A main journey is never one. */
export const slowTest = test.skipIf(skipsSlowTests)
