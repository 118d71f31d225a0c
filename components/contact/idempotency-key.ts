/** Not `crypto.randomUUID()`, which browsers leave out on plain HTTP. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}
