import { httpsUrl } from '@/model/rich-text/embeds'

/**
 * A form on one of these hosts redirects, or sends its answers, to the others named with it. The
 * security policy applies to every URL that a frame goes on to. `$1` is the pattern's group.
 */
const ONWARD_HOSTS: [host: RegExp, onward: string[]][] = [
  [/^(?:forms\.gle|goo\.gl|forms\.google\.com)$/, ['docs.google.com']],
  [/^forms\.(?:office|microsoft)\.com$/, ['forms.office.com', 'forms.cloud.microsoft']],
  [
    /^(?:.+\.)?(jotform(?:eu|pro|z)?\.(?:com|co|us|me|ca))$/,
    [
      'submit.$1',
      ...['www', 'form', 'submit', 'eu', 'eu-submit', 'hipaa', 'hipaa-submit'].map(
        (name) => `${name}.jotform.com`,
      ),
    ],
  ],
  [/^.+\.(typeform\.(?:com|eu))$/, ['form.$1']],
  [/^zfrmz\.(com|eu|in|com\.au)$/, ['forms.zohopublic.$1']],
  [/^(?:.+\.)?(surveymonkey\.com|cognitoforms\.com)$/, ['www.$1']],
]

/** The origins that must be allowed for frames at these URLs to work. */
export function frameOriginsOf(addresses: (string | undefined)[]): string[] {
  const urls = addresses.flatMap((address) => httpsUrl(address) ?? [])
  return [...new Set(urls.flatMap((url) => [url.origin, ...onwardOrigins(url)]))].sort()
}

function onwardOrigins({ hostname }: URL): string[] {
  const [pattern, hosts] = ONWARD_HOSTS.find(([host]) => host.test(hostname)) ?? []
  return pattern && hosts ? hosts.map((host) => `https://${hostname.replace(pattern, host)}`) : []
}
