import { typedError, type LakeError } from '../errors'
import { limits } from '../limits'

export function parseError(query: string, description: string, position = 0): LakeError {
  // Given a position at the start of a line, @sanity/client shows the line and drops the description.
  const atLineStart = position === 0 || query[position - 1] === '\n'
  const place = atLineStart ? {} : { start: position, end: position }
  return typedError(400, 'queryParseError', description, { query, ...place })
}

// None of these is a 5xx: @sanity/client would send the same query five more times.

export function queryError(description: string): LakeError {
  return typedError(400, 'queryError', description)
}

export function timeoutError(): LakeError {
  const seconds = limits.queryMilliseconds / 1000
  return typedError(400, 'queryTimeoutError', `The query was stopped after ${seconds} seconds`)
}

export function memoryError(): LakeError {
  return typedError(400, 'queryMemoryError', 'The query was stopped: it needs too much memory')
}
