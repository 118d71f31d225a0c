// Drives the sign-in pages over HTTP, as a browser without scripts would.
import { afterEach, expect, vi } from 'vitest'
import { hashPassword } from '@/lake/accounts/passwords'
import { openSocket } from '@/lake/testing/events'
import { lakeForTest } from '@/lake/testing/test-lake'
import { appCode } from '../support/authenticator'

export const ada = {
  name: 'Ada Lovelace',
  email: 'ada@example.com',
  password: 'four unrelated plain words',
}
export const NEW_PASSWORD = 'another handful of odd words'
const passwordHash = await hashPassword(ada.password)

afterEach(() => void vi.useRealTimers())

export function pass(minutes: number) {
  const now = Date.now() + minutes * 60_000
  vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true })
}

export async function storeWithAda(role = 'administrator', { isTrial = true } = {}) {
  const t = await lakeForTest(undefined, undefined, { isTrial })
  const user = t.lake.users.add({ ...ada, role, passwordHash })

  function newBrowser(more = {}) {
    const cookies = new Map<string, string>()
    const headers = () => ({
      Cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
      Origin: t.origin,
      ...more,
    })

    /** Follows redirects within the store. `at` is the last page's name, or an address outside. */
    async function open(address: string, form?: object) {
      const url = new URL(address, `${t.url}/auth/`)
      const at = url.pathname.replace('/lake/auth/', '')
      if (!url.pathname.startsWith('/lake/')) return { at, url: url.href, status: 200, text: '' }
      const body = form && new URLSearchParams({ ...form })
      const init = { method: body ? 'POST' : 'GET', body, headers: headers() }
      const response = await fetch(url, { ...init, redirect: 'manual' })
      for (const cookie of response.headers.getSetCookie()) {
        cookies.set(...(cookie.split(/[=;]/, 2) as [string, string]))
      }
      const location = response.headers.get('Location')
      if (location) return open(location)
      const text = (await response.text()).replace(/\s+/g, ' ')
      return { at, url: url.href, status: response.status, text }
    }

    return {
      cookies,
      headers,
      open,
      api: (path: string, body?: unknown, method?: string) =>
        t.request(path, headers(), body, method),
      signIn: (password = ada.password) => open('sign-in', { email: ada.email, password }),
      isSignedIn: async () => (await t.request('/auth/id', headers())).ok,

      async addApp() {
        const key = /id="key">([^<]+)/.exec((await open('add-app')).text)![1].replaceAll(' ', '')
        const { text } = await open('add-app', { code: appCode(key) })
        const codes = [...text.matchAll(/<li><code>([^<]+)/g)].map(([, code]) => code)
        return { key, codes, after: await open('recovery-codes', {}) }
      },

      /** With every cookie it holds, also when tried as a session or a token. */
      async expectShutOut() {
        const tries = [...cookies.values()]
          .filter(Boolean)
          .flatMap((value) => [
            { Cookie: `lake_session=${value}`, Origin: t.origin },
            { Authorization: `Bearer ${value}` },
          ])
        for (const sent of [headers(), ...tries]) {
          for (const path of [
            '/data/query/production?query=*',
            '/data/query/private?query=*',
            '/data/listen/production?query=*',
            '/data/live/events/production',
            '/data/export/private',
            '/auth/pass',
            '/people',
            '/activity',
          ]) {
            expect([path, (await t.request(path, sent)).status]).toEqual([path, 401])
          }
          for (const path of ['streams', 'socket/production'])
            await expect(openSocket(`${t.url}/v1/${path}`, sent)).rejects.toThrow('401')
        }
        for (const page of ['account', 'password', 'new-codes'])
          expect((await open(page)).at).toBe('sign-in')
      },
    }
  }

  async function signedIn(headers = {}) {
    const browser = newBrowser(headers)
    await browser.signIn()
    return browser
  }

  return {
    ...t,
    user,
    newBrowser,
    signedIn,
    subjects: () => t.mails.map(({ subject }) => subject.replace(/.*?: /, '')),
    /** The log's summaries, oldest first, once the entries that nothing waits for are written. */
    logged: () =>
      t.lake.database.queueWrite(() =>
        t.lake.activity
          .list()
          .map(({ summary }) => summary)
          .reverse(),
      ),
  }
}
