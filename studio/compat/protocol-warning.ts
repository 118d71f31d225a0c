/** The Studio warns that HTTP/1.1 stalls its listeners. Ours travel over one socket. */
export function snoozeProtocolWarning(): void {
  sessionStorage.setItem('sanity-studio.network.check.snooze', new Date().toISOString())
}
