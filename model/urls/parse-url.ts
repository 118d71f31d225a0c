/** Does the job of `URL.parse`, which Safari has only from version 18. */
export function parseUrl(text: string, base?: string): URL | null {
  return URL.canParse(text, base) ? new URL(text, base) : null
}
