import type { JsonObject } from '../document'

// The messages between the lake and its query processes.

export type Perspective = 'raw' | 'published' | 'drafts'

export interface GroqRequest {
  dataset: string
  query: string
  params: JsonObject
}

export interface ListenOptions {
  includeResult: boolean
  includePreviousRevision: boolean
  includeMutations: boolean
  includeDrafts: boolean
  includeVersions: boolean
  includeEffects: boolean
}

export interface StreamEvent {
  event: string
  /** JSON. */
  data: string
  id?: string
}

export type Job = GroqRequest &
  (
    | { kind: 'query'; perspective: Perspective; sourceMap: boolean }
    | { kind: 'ids' }
    | { kind: 'events'; after: number; options: ListenOptions }
  )

export interface JobResults {
  /** Both as JSON, so that the lake's own process never parses a large result. */
  query: { result: string; sourceMap?: string }
  ids: string[]
  events: { events: StreamEvent[]; position: number }
}

export interface JobMessage {
  job: Job
  identityId: string
}

export interface ProcessOptions {
  databaseFile: string
  lakeUrl: string
}
