// Encrypts in the age format (age-encryption.org), so that the stock `age` tool opens a backup too.
import { Readable } from 'node:stream'
import type { ReadableStream as NodeWebStream } from 'node:stream/web'
import { Decrypter, Encrypter } from 'age-encryption'

type Chunks = AsyncIterable<Uint8Array>

/** Throws at once if a public key is mistyped. */
export function encrypterFor(recipients: string[]): (plain: Chunks) => Promise<Chunks> {
  const encrypter = new Encrypter()
  try {
    for (const recipient of recipients) encrypter.addRecipient(recipient)
  } catch {
    throw new Error('BACKUP_RECIPIENT has a typing error. Copy the public key again')
  }
  return async (plain) => (await encrypter.encrypt(toWeb(plain))) as unknown as NodeWebStream
}

export type Decrypt = (encrypted: Chunks) => Chunks

/** `keyFile` is the text that `age-keygen` writes. No message repeats it. */
export function decrypterFor(keyFile: string): Decrypt {
  const keys = keyFile.toUpperCase().match(/AGE-SECRET-KEY-[A-Z\d-]+/g)
  if (!keys) throw new Error('The key file has no line that begins with AGE-SECRET-KEY-.')
  const decrypter = new Decrypter()
  try {
    for (const key of keys) decrypter.addIdentity(key)
  } catch {
    throw new Error('The secret key in the key file has a typing error, or is not whole.')
  }
  return async function* (encrypted) {
    let sourceError: unknown
    const source = Readable.from(encrypted).on('error', (error) => (sourceError = error))
    try {
      yield* (await decrypter.decrypt(toWeb(source))) as unknown as NodeWebStream
    } catch (error) {
      if (sourceError) throw sourceError
      throw new Error(
        /^no identity matched/.test(Object(error).message)
          ? 'it was encrypted for another key'
          : 'it is cut off or corrupt',
      )
    }
  }
}

function toWeb(chunks: Chunks): ReadableStream<Uint8Array> {
  return Readable.toWeb(Readable.from(chunks)) as ReadableStream<Uint8Array>
}
