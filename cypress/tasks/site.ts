import { rmSync } from 'node:fs'
import type { Site } from '../../tests/support/site'

/** What a spec may ask of the server, which all specs share. */
export function siteTasks(site: Site) {
  const accounts = new Map()
  return {
    /** As after a fresh clone's first start. Returns the set-up link that it printed. */
    async startAfresh() {
      await site.stop()
      rmSync(site.dataDir, { recursive: true })
      site.forgetTokens()
      accounts.clear()
      return (await site.start()).setupLink
    },
    async account(role: string) {
      if (!accounts.has(role)) accounts.set(role, await site.addUser(role))
      return accounts.get(role)
    },
    /** With none of the browser's cookies, which `cy.request` would send. */
    visitorStatus: async (path: string) => (await site.fetch(path)).status,
    query: async ({ query, params, dataset }: any) =>
      (await site.client({ dataset })).fetch(query, params),
  }
}
