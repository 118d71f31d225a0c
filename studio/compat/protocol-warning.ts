// For staff on a site served over HTTP/1.1. The Studio warns that this stalls its listeners, which
// is untrue here because they share one WebSocket. This sets the flag that snoozes the warning.
// Test: tests/studio/compat.test.ts, "no feature".
export function snoozeProtocolWarning(): void {
  sessionStorage.setItem('sanity-studio.network.check.snooze', new Date().toISOString())
}
