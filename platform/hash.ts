import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'

export async function hashStream(
  algorithm: string,
  chunks: AsyncIterable<Uint8Array>,
): Promise<string> {
  const hash = createHash(algorithm)
  for await (const chunk of chunks) hash.update(chunk)
  return hash.digest('hex')
}

export function hashFile(algorithm: string, file: string): Promise<string> {
  return hashStream(algorithm, createReadStream(file))
}
