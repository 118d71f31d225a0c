// Hosted Sanity's CDN serves the whole of a picture to anyone who has one of its URLs. So pages give
// a cropped picture a URL on this site, which holds the CDN's URL in encrypted form.
import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto'
import { settings } from '@/config/runtime'
import { shared } from '@/config/shared'
import { PICTURE_PATH } from '@/model/urls/routes'

const CIPHER = 'aes-256-gcm'
const NONCE_BYTES = 12
const TAG_BYTES = 16

/** Made from the API token, so that every instance of the site has the same keys. */
const keyFor = (purpose: 'cipher' | 'nonce'): Buffer =>
  shared(`picture-${purpose}-key`, () => {
    const secret = settings().hosted?.token ?? randomBytes(32)
    return Buffer.from(hkdfSync('sha256', secret, '', `cropped pictures: ${purpose}`, 32))
  })

/** The same URL always gives the same result, so browsers and the page cache can keep it. */
export function sealedUrl(cdnUrl: string): string {
  const digest = createHmac('sha256', keyFor('nonce')).update(cdnUrl).digest()
  const nonce = digest.subarray(0, NONCE_BYTES)
  const cipher = createCipheriv(CIPHER, keyFor('cipher'), nonce)
  const sealed = [nonce, cipher.update(cdnUrl), cipher.final(), cipher.getAuthTag()]
  return `${PICTURE_PATH}/${Buffer.concat(sealed).toString('base64url')}`
}

/** Takes the last segment of a sealed URL. Undefined if this site did not make it. */
export function unsealedUrl(segment: string): string | undefined {
  const bytes = Buffer.from(segment, 'base64url')
  try {
    const decipher = createDecipheriv(CIPHER, keyFor('cipher'), bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    }).setAuthTag(bytes.subarray(-TAG_BYTES))
    const text = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES))
    return Buffer.concat([text, decipher.final()]).toString()
  } catch {
    return undefined
  }
}
