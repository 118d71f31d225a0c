import { once } from 'node:events'
import type { Server } from 'node:http'
import { isIPv6 } from 'node:net'
import { describeError } from '@/platform/errors'
import type { Settings } from '@/config/settings'

/** With Node's 511, one client's burst of connections makes others wait a second to connect. */
const BACKLOG = 4096

/** Returns the URL at which this process can call itself. */
export async function listen(server: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host, BACKLOG), 'listening')
  } catch (error) {
    const problems: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or set PORT to another one.`,
      EACCES: `This user may not listen on port ${port}. Set PORT to one above 1023.`,
    }
    throw new Error(
      problems[(error as NodeJS.ErrnoException).code ?? ''] ??
        `Cannot listen on HOST ${host}: ${describeError(error)}`,
    )
  }
  const own = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host
  return `http://${isIPv6(own) ? `[${own}]` : own}:${port}`
}
