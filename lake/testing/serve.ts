import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createApi, Lake, type LakeOptions } from '..'
import type { AccountMail } from '../http/context'

export interface ServedLake {
  lake: Lake
  origin: string
  /** The lake's address: the origin and `/lake`. */
  url: string
  /** The internal errors that the lake reported. */
  errors: unknown[]
  /** The mail that the lake handed over. */
  mails: AccountMail[]
  stop: () => Promise<void>
}

/** A lake on a free local port, put together as a host application would. */
export async function serve(
  directory: string,
  processFiles: LakeOptions['processFiles'],
  { isTrial = true } = {},
): Promise<ServedLake> {
  const server = createServer().listen(0, '127.0.0.1')
  // On a busy machine an idle connection would otherwise close just as a test reuses it.
  server.keepAliveTimeout = 0
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  const url = `${origin}/lake`
  const datasets = [
    { name: 'production' },
    { name: 'private', administratorsOnly: true, holds: 'leads', salesFields: ['status'] },
  ]
  const lake = new Lake({ directory, url, datasets, isTrial, processFiles })
  const errors: unknown[] = []
  const mails: AccountMail[] = []
  const api = createApi(lake, {
    title: 'Test',
    studioPath: '/studio',
    clientAddress: (request) => String(request.headers['x-test-address'] ?? 'local'),
    siteWords: () => ['Northwind Security'],
    sendMail: async (mail) => void mails.push(mail),
    uploads: { isPublic: () => true, isSharedWith: async () => false },
    onError: (error) => errors.push(error),
  })
  server.on('request', api.handleRequest).on('upgrade', api.handleUpgrade)
  const stop = async (): Promise<void> => {
    api.close()
    server.close().closeAllConnections()
    await once(server, 'close')
    lake.close()
  }
  return { lake, origin, url, errors, mails, stop }
}
