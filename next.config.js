import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('.', import.meta.url))

/** @type {import('next').NextConfig} */
const config = {
  cacheHandler: `${root}dist/page-cache.mjs`,
  cacheMaxMemorySize: 0,
  poweredByHeader: false,
  agentRules: false,
  // The store resizes images, so Next's optimiser would only be one more thing to attack.
  images: { unoptimized: true },
  // Titles stand in the head for everyone. Streamed ones need inline scripts to get there.
  htmlLimitedBots: /.*/,
  // `npm test` checks the types; a start need not wait for that.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root },
  experimental: {
    // The shortest that Next allows: how long a tab may show a page that it has seen before.
    staleTimes: { static: 30 },
  },
}

export default config
