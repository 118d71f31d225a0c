import { format, stripVTControlCharacters } from 'node:util'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { stackOf } from '@/config/stack-trace'

const events = { error: 'site.error', warn: 'site.warning', log: 'site.notice' } as const

/**
 * Next prints all of an error's fields, and an error of Sanity's client holds its request, token
 * included. After this call, only a message's first line and an error's stack reach the log.
 */
export function sendConsoleToLog(): void {
  // If the log's reader has gone, each failed write would otherwise be logged, and fail again.
  process.stdout.on('error', () => {})
  for (const [method, event] of Object.entries(events)) {
    console[method as keyof typeof events] = (...parts: unknown[]): void => {
      const messages = parts.map((part) => describeError(part).trim().split('\n')[0])
      log(event, {
        reason: stripVTControlCharacters(messages.join(' ')).replace(/^[⨯⚠✓] /, ''),
        stack: parts.map(stackOf).find(Boolean),
      })
    }
  }
}

/** In development Next's messages stay whole, apart from the store's token. */
export function hideInConsole(token: string | undefined): void {
  if (!token) return
  for (const method of Object.keys(events) as (keyof typeof events)[]) {
    const print = console[method]
    console[method] = (...parts: unknown[]): void =>
      print(format(...parts).replaceAll(token, '[token]'))
  }
}
