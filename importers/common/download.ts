import { describeCause } from '@/platform/errors'
import { describeBytes, limits } from '@/lake'

export const DOWNLOAD_LIMITS = {
  bytes: limits.uploadBytes,
  seconds: 30,
  redirects: 5,
  /** A host that fails to answer this many times in a row is not asked again. */
  silences: 4,
}

class Refused extends Error {}

/** Fetches the files of one import. */
export class Downloader {
  private readonly silences = new Map<string, number>()

  /** With `hosts`, it asks no other, not even when a redirect leads there. */
  constructor(
    private readonly hosts?: string[],
    private readonly allowed = DOWNLOAD_LIMITS,
  ) {}

  mayAsk(url: URL): boolean {
    return /^https?:$/.test(url.protocol) && (this.hosts?.includes(url.host) ?? true)
  }

  /** Throws the reason, in lower case, if the file cannot be had. */
  async fetch(url: URL): Promise<Buffer> {
    const silences = (): number => this.silences.get(url.host) ?? 0
    if (silences() >= this.allowed.silences) throw new Refused(`${url.host} does not answer`)
    const signal = AbortSignal.timeout(this.allowed.seconds * 1000)
    try {
      const response = await this.follow(url, signal)
      this.silences.delete(url.host)
      return await this.bodyOf(response, url)
    } catch (error) {
      if (error instanceof Refused) throw error
      this.silences.set(url.host, silences() + 1)
      if (signal.aborted) throw new Refused(`it took more than ${this.allowed.seconds} seconds`)
      throw new Refused(`${url.host} does not answer (${describeCause(error)})`)
    }
  }

  private async follow(start: URL, signal: AbortSignal): Promise<Response> {
    let url = start
    for (let hops = 0; hops <= this.allowed.redirects; hops++) {
      if (!this.mayAsk(url)) throw new Refused(`it leads to another site, ${url.origin}`)
      const response = await fetch(url, { redirect: 'manual', signal })
      const location = response.headers.get('location')
      if (response.ok || !location) return response
      await response.body?.cancel()
      url = new URL(location, url)
    }
    throw new Refused(`it redirects more than ${this.allowed.redirects} times`)
  }

  private async bodyOf({ ok, status, headers, body }: Response, url: URL): Promise<Buffer> {
    // A site that has moved or closed often answers every URL with a page.
    const isPage = headers.get('content-type')?.includes('html') && !/\.html?$/i.test(url.pathname)
    if (!ok || !body || isPage) {
      await body?.cancel()
      throw new Refused(`the site answers ${ok ? 'with no file' : status}`)
    }
    const chunks: Uint8Array[] = []
    let size = 0
    for await (const chunk of body as unknown as AsyncIterable<Uint8Array>) {
      size += chunk.length
      if (size > this.allowed.bytes) {
        throw new Refused(`it is larger than ${describeBytes(this.allowed.bytes)}`)
      }
      chunks.push(chunk)
    }
    return Buffer.concat(chunks)
  }
}
