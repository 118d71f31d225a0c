import { EventEmitter } from 'node:events'
import type { WebSocket } from 'ws'
import { z } from 'zod'
import { isObject } from '../document'
import { randomId } from '@/platform/random'
import { onMessage, send } from './messages'

const call = z.object({
  id: z.union([z.string(), z.number()]),
  method: z.string(),
  params: z.record(z.string(), z.unknown()).default({}),
})

/** Who has which document open: the Studio's JSON-RPC calls, relayed between its tabs. */
export class Presence {
  private readonly events = new EventEmitter().setMaxListeners(0)

  join(socket: WebSocket, dataset: string, userId: string): void {
    const topic = `presence in ${dataset}`
    const subscriptions = new Set<string>()
    const tell = (event: object): void => void this.events.emit(topic, { ...event, i: userId })
    const relay = (result: object): void => {
      for (const subscription of subscriptions) {
        const params = { subscription, result }
        void send(socket, { jsonrpc: '2.0', method: 'presence_subscription', params })
      }
    }
    let session: unknown
    this.events.on(topic, relay)

    onMessage(socket, call, ({ id, method, params }) => {
      const answer = (body: object): void => void send(socket, { jsonrpc: '2.0', id, ...body })
      switch (method) {
        case 'presence_subscribe': {
          const subscription = randomId()
          subscriptions.add(subscription)
          return answer({ result: subscription })
        }
        case 'presence_unsubscribe':
          subscriptions.delete(String(params.subscriptionId))
          break
        case 'presence_rollcall':
          tell({ type: 'rollCall', session: params.session })
          break
        case 'presence_announce':
          if (!isObject(params.data)) break
          session = params.data.sessionId
          tell({ type: 'state', m: params.data })
          break
        case 'presence_disconnect':
          tell({ type: 'disconnect', m: { session: params.session } })
          break
        default:
          return answer({ error: { code: -32601, message: 'Method not found' } })
      }
      answer({ result: true })
    })

    socket.on('close', () => {
      this.events.off(topic, relay)
      if (session) tell({ type: 'disconnect', m: { session } })
    })
  }
}
