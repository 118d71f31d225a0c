import { STATUS_CODES } from 'node:http'
import { WorkerError, type Failure } from '@/platform/worker-process'

/** An HTTP error, with the body that Sanity's API would send for it. */
export class LakeError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly body: object = { statusCode: status, error: STATUS_CODES[status], message },
  ) {
    super(message)
  }
}

/** A refusal by role or by origin. `summary` says what was tried, for the activity log. */
export class Forbidden extends LakeError {
  constructor(
    readonly summary: string,
    { message, body }: LakeError,
  ) {
    super(403, message, body)
  }
}

/** The `{error: {type, description}}` form, which Sanity uses for faults in a request's content. */
export function typedError(
  status: number,
  type: string,
  description: string,
  details: object = {},
): LakeError {
  return new LakeError(status, description, { error: { type, description, ...details } })
}

/** An error whose body tells the Studio that signing in again will help. */
export function markedError(
  status: number,
  message: string,
  mark: 'isExpired' | 'needsProof',
): LakeError {
  return new LakeError(status, message, { ...new LakeError(status, message).body, [mark]: true })
}

/** The HTTP error for a worker's failed job. `limits` words the failures that depend on the job. */
export function fromWorker(
  error: unknown,
  limits: Record<'timeout' | 'aborted', () => LakeError>,
): LakeError {
  if (!(error instanceof WorkerError)) {
    // The job threw a LakeError, of which only the fields arrive.
    const { status = 503, message, body } = error as LakeError
    return new LakeError(status, message, body)
  }
  const errors: Record<Failure, () => LakeError> = {
    closed: () => new LakeError(503, 'The store is stopping'),
    overloaded: () => new LakeError(429, 'Too many requests at once'),
    cancelled: () => new LakeError(408, 'The caller stopped waiting'),
    exited: () => new LakeError(503, 'A process of the store ended unexpectedly'),
    ...limits,
  }
  return errors[error.failure]()
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
