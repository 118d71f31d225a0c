import { defineConfig } from 'cypress'
import { build } from 'esbuild'
import { mailTasks } from './cypress/tasks/mail'
import { pdfTasks } from './cypress/tasks/pdf'
import { siteTasks } from './cypress/tasks/site'
import { chromiumFlags } from './scripts/browsers.mjs'
import { MailServer } from './tests/support/mail'
import { Site } from './tests/support/site'

export default defineConfig({
  viewportWidth: 1280,
  viewportHeight: 900,
  video: false,
  // Long enough that a busy machine makes tests slow without failing them.
  defaultCommandTimeout: 30_000,
  pageLoadTimeout: 120_000,
  numTestsKeptInMemory: 0,
  blockHosts: ['*.com', '*.org', '*.net', '*.io'],
  e2e: {
    async setupNodeEvents(on, config) {
      const mail = await MailServer.start()
      const site = await Site.start({ LEAD_RATE_LIMIT: '0', ...mail.env })
      on('task', { ...siteTasks(site), ...mailTasks(mail), ...pdfTasks })
      // Quicker than Cypress's webpack, which `cypress open` keeps because it watches for changes.
      if (config.isTextTerminal)
        on('file:preprocessor', async ({ filePath, outputPath: outfile }) => {
          await build({ entryPoints: [filePath], outfile, bundle: true, sourcemap: 'inline' })
          return outfile
        })
      on('after:run', async () => {
        await site.remove()
        await mail.stop()
      })
      on('before:browser:launch', (_, options) => ({
        ...options,
        args: [...options.args, ...chromiumFlags],
      }))
      return { ...config, baseUrl: site.url }
    },
  },
})
