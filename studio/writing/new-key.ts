/** For an item of a list in a document. */
export const newKey = (): string => Math.random().toString(36).slice(2)
