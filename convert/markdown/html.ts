// The HTML that `convert/rich-text.ts` makes blocks of.

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** An opening tag. Attributes without a value are left out. */
export function opening(name: string, attributes: Record<string, string | undefined>): string {
  const given = Object.entries(attributes).flatMap(([key, value]) =>
    value ? ` ${key}="${escaped(String(value))}"` : [],
  )
  return `<${name}${given.join('')}>`
}

export function codeHtml(code: string, language: string | undefined): string {
  return `${opening('pre', { 'data-language': language })}<code>${escaped(code)}</code></pre>`
}

export function embedHtml(
  url: string,
  { title, author, text = '' }: { title?: string; author?: string; text?: string } = {},
): string {
  const words = escaped(text).replaceAll('\n', '<br>')
  return `${opening('div', { 'data-embed': url, title, 'data-author': author })}${words}</div>`
}

/** The tone of callout that is nearest to a kind that a generator or theme names. */
export function toneOf(kind: string): string {
  if (/warn|caution|danger|error|attention|fail|bug/i.test(kind)) return 'warning'
  return /tip|hint|success|check/i.test(kind) ? 'tip' : 'note'
}

/** A URL in the form that Markdown takes between `(` and `)`. */
export function destination(address: string): string {
  return address.replace(/[ ()<>|]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)
}
