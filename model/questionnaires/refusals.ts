export const fileRefusals = ['fileTooLarge', 'filesTooLarge', 'fileEmpty', 'fileFailed'] as const

export type FileRefusal = (typeof fileRefusals)[number]

const byStatus = { 404: 'ended', 409: 'finished', 413: 'tooLarge', 429: 'tooMany' } as const

/** Why answers were not stored. Each has a message in the catalog, under `form.refusal`. */
export type AnswerRefusal = FileRefusal | (typeof byStatus)[keyof typeof byStatus] | 'failed'

export const refusalFor = (status: number): AnswerRefusal =>
  byStatus[status as keyof typeof byStatus] ?? 'failed'
