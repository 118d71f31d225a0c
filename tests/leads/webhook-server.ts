import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'

export const WEBHOOK_SECRET = 'sécret'

/** Records each request, and responds with `status`. While that is undefined, it never responds. */
export class WebhookServer {
  readonly calls: { headers: IncomingHttpHeaders; bytes: Buffer; lead: any }[] = []
  status: number | undefined = 204
  text = ''
  private readonly server = createServer(async (request, response) => {
    const bytes = Buffer.concat(await request.toArray())
    this.calls.push({ headers: request.headers, bytes, lead: JSON.parse(bytes.toString()) })
    if (this.status) response.writeHead(this.status, { Location: '/elsewhere' }).end(this.text)
  })

  static async start() {
    const webhook = new WebhookServer()
    await once(webhook.server.listen(0, '127.0.0.1'), 'listening')
    return webhook
  }

  get url() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/hook`
  }

  get env() {
    return { LEAD_WEBHOOK_URL: this.url, LEAD_WEBHOOK_SECRET: WEBHOOK_SECRET }
  }

  callsFor(email: string) {
    return this.calls.filter(({ lead }) => lead.email === email)
  }

  stop() {
    this.server.close()
    this.server.closeAllConnections()
  }
}
