import type { Identity } from './accounts/roles'
import { LakeError } from './errors'
import type { Database } from './store/database'
import { isDiskFailure } from '@/platform/sqlite-errors'

export const ACTIVITY_DAYS = 400
/**
 * Anonymous requests can cause refusals, so only this many are kept. They never push out other
 * entries.
 */
const MAX_REFUSALS = 20_000
const MAX_SUMMARY_LENGTH = 500

/** Who acted, and from which IP address. A command has no IP address. */
export interface Actor {
  identity?: Identity
  address?: string
}

export interface Happening {
  /** Such as `people.added`. The name of every refusal ends in `.refused`. */
  event: string
  /** A sentence for people. It must hold no secret, and nothing about a lead. */
  summary: string
}

export interface ActivityEntry extends Happening {
  id: number
  at: string
  actorId: string | null
  actor: string
  address: string | null
}

export const COMMAND: Actor = {}

/** The activity log. Entries are only ever added, and removed when they are old. */
export class Activity {
  constructor(private readonly database: Database) {}

  /** Call it in the transaction that makes the change, so that neither is stored without the other. */
  record(source: Actor, event: string, summary: string): void {
    this.database.run(
      'INSERT INTO activity VALUES (NULL, ?, ?, ?, ?, ?, ?)',
      new Date().toISOString(),
      event,
      source.identity?.id ?? null,
      oneLine(actorOf(source)),
      source.address === undefined ? null : oneLine(source.address),
      oneLine(summary),
    )
  }

  /**
   * Logs an event that changed nothing, and so must not fail on a full disk. Returns whether it was
   * stored.
   */
  async note(source: Actor, event: string, summary: string): Promise<boolean> {
    try {
      await this.database.queueWrite(() => this.record(source, event, summary))
      return true
    } catch (error) {
      if (isDiskFailure(error) || error instanceof LakeError) return false
      throw error
    }
  }

  /** Newest first. `groups` are the first parts of event names, such as `people`. */
  list({ before = Infinity, groups = [] as string[], limit = -1 } = {}): ActivityEntry[] {
    return this.database.all(
      `SELECT id, at, event, actor_id AS actorId, actor, address, summary FROM activity
        WHERE id < ?1
          AND (?2 = '[]' OR substr(event, 1, instr(event, '.') - 1) IN (SELECT value FROM json_each(?2)))
        ORDER BY id DESC LIMIT ?3`,
      Math.min(before, Number.MAX_SAFE_INTEGER),
      JSON.stringify(groups),
      limit,
    )
  }

  removeOld(now = Date.now()): Promise<void> {
    return this.database.queueWrite(() => {
      const oldest = new Date(now - ACTIVITY_DAYS * 24 * 60 * 60_000).toISOString()
      this.database.run('DELETE FROM activity WHERE at < ?', oldest)
      this.database.run(
        `DELETE FROM activity WHERE id IN
          (SELECT id FROM activity WHERE event GLOB '*.refused' ORDER BY id DESC LIMIT -1 OFFSET ?)`,
        MAX_REFUSALS,
      )
    })
  }
}

function actorOf({ identity, address }: Actor): string {
  if (address === undefined) return identity?.name ?? 'A command on the server'
  if (!identity) return 'Someone not signed in'
  if (identity.kind === 'token') return `The token “${identity.name}”`
  // People choose their own names, so the email address is what identifies them.
  return identity.email ? `${identity.name} (${identity.email})` : identity.name
}

/**
 * Removes line breaks and control characters, so that a title or a name cannot forge a log line.
 */
function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
  return line.length > MAX_SUMMARY_LENGTH ? `${line.slice(0, MAX_SUMMARY_LENGTH)}…` : line
}
