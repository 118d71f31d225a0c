import { describeError } from '../errors'
import { isDiskFull } from '../sqlite-errors'

const reasons: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  EISDIR: 'it is a folder, not a file',
  EEXIST: 'a file of that name is in the way',
  ENOTDIR: 'a part of the path is a file, not a folder',
}

/** Describes a file system error in lower case, to follow a colon in a message. */
export function fileErrorReason(error: unknown): string {
  if (isDiskFull(error)) return 'the disk is full'
  return reasons[(error as NodeJS.ErrnoException).code ?? ''] ?? describeError(error)
}
