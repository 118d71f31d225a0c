import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('.', import.meta.url))

// Each of these hosts sets its variable during a build.
const serverlessHost = (process.env.VERCEL && 'Vercel') || (process.env.NETLIFY && 'Netlify')
if (serverlessHost) {
  console.error(
    `This site cannot run on ${serverlessHost}. It needs one long-running server, which keeps the store on its disk, ` +
      'delivers leads, hears of each publish and sets the security policy. Serverless functions would lose all of that.\n' +
      'Use a small server, or any host that runs a container with a volume: see docs/owners/deploying.md and deploy/.',
  )
  process.exit(1)
}

/** @type {import('next').NextConfig} */
const config = {
  cacheHandler: `${root}dist/page-cache.mjs`,
  cacheMaxMemorySize: 0,
  // The build reads them for the bill of materials, and then deletes them.
  productionBrowserSourceMaps: true,
  poweredByHeader: false,
  agentRules: false,
  // The store resizes images, so Next's optimizer is not needed.
  images: { unoptimized: true },
  // Puts metadata in the head for every client. Streamed metadata would need inline scripts.
  htmlLimitedBots: /.*/,
  // `npm test` checks the types; a start need not wait for that.
  typescript: { ignoreBuildErrors: true },
  // A missing script would otherwise be taken for the path of a page.
  rewrites: async () => [{ source: '/_next/static/:path*', destination: '/api/not-found' }],
  turbopack: { root },
  experimental: {
    // Writing this cache makes a first build slower, and an owner's site is built only once.
    turbopackFileSystemCacheForBuild: false,
    // Each route's code is loaded when it is first asked for, and most are not on most days.
    preloadEntriesOnStart: false,
  },
}

export default config
