// The HTML around a mail, or around a page that React does not render. It loads no file and reads
// no content, so it works while the store is down.
import { createHash } from 'node:crypto'
import { html, raw } from 'hono/html'
import {
  light,
  paletteVariables,
  standardPalette,
  variableName,
  type Palette,
  type Theme,
} from './colors'

/** Made by the `html` tag, which escapes every value. */
export type Html = ReturnType<typeof html>

/** What a firm has chosen. Without it, a page or a mail has the standard look. */
export interface Look {
  palette?: Palette
  language?: string
}

export const SERIF = 'font-family:Georgia,serif;font-weight:500'

/** The styles that pages and mails share. Mail programs need literal colours and sizes in pixels. */
export const sharedStyles = (
  color: Theme,
): Record<'body' | 'card' | 'brand' | 'button', string> => ({
  body: `margin:0;padding:16px;background:${color.page}`,
  card: `max-width:560px;margin:auto;padding:24px;border:1px solid ${color.line};border-radius:16px;background:${color.surface};color:${color.text};font:16px/1.6 system-ui,Arial,sans-serif;overflow-wrap:break-word`,
  brand: `margin:0 0 8px;color:${color.accent};font-size:13px;font-weight:600;letter-spacing:.08em;text-transform:uppercase`,
  button: `display:inline-block;padding:12px 24px;border:0;border-radius:8px;background:${color.accentFill};box-shadow:inset 0 0 0 1px ${color.accentEdge};color:${color.onAccent};font-weight:600;text-decoration:none`,
})

/** The rules name variables, so that they and their hash are the same for every palette. */
function pageRules(theme: 'light' | 'dark'): string {
  const color = Object.fromEntries(
    Object.entries(standardPalette[theme]).map(([name, standard]) => [
      name,
      `var(${variableName(theme, name)}, ${standard})`,
    ]),
  ) as Theme
  const { body, card, brand, button } = sharedStyles(color)
  return `
* { box-sizing: border-box }
body { ${body}; display: flex; min-height: 100vh }
body > div { ${card}; width: 100%; min-width: 0; max-width: 32rem; padding: clamp(1.25rem, 6vw, 2.5rem); font-size: 1rem }
h1 { ${SERIF}; margin: 0 0 1rem; font-size: 1.875rem; line-height: 1.15; letter-spacing: -.015em }
h2 { ${SERIF}; margin: 2rem 0 0; padding-top: 1.25rem; border-top: 1px solid ${color.line}; font-size: 1.25rem; line-height: 1.25 }
p { margin: 1rem 0 0; color: ${color.textSoft} }
a { color: ${color.accent}; text-underline-offset: .2em }
a:hover { color: ${color.accentStrong} }
label { display: block; margin: 1rem 0 .375rem; color: ${color.text}; font-size: .9375rem; font-weight: 600 }
input, textarea, select, button { width: 100%; font: inherit }
input, textarea, select { display: block; padding: .625rem .875rem; border: 1px solid ${color.lineStrong};
  border-radius: .5rem; background: ${color.surface}; color: ${color.text} }
[readonly] { border-style: dashed; color: ${color.textSoft} }
button, a.button { ${button}; width: 100%; margin-top: 1.5rem; text-align: center; cursor: pointer }
button:hover, a.button:hover { background: ${color.accentFillStrong} }
:is(button, a.button).quiet { margin-top: .75rem; background: none; box-shadow: inset 0 0 0 1px ${color.lineStrong}; color: ${color.text} }
:is(button, a.button).quiet:hover { background: ${color.surfaceSunken} }
:focus-visible { outline: 2px solid var(--focus, ${color.accent}); outline-offset: 2px }
[aria-invalid] { border: 2px solid ${color.danger}; outline-color: ${color.danger} }
.brand { ${brand} }
.hint { margin-top: .375rem; font-size: .875rem }
form + .hint { margin-top: 1.25rem }
h2 + p { margin-top: .5rem }
.choice { display: flex; gap: .75rem; margin-top: 1.25rem; font-weight: 400 }
.choice input { flex: none; width: 1.25rem; height: 1.25rem; margin: .125rem 0 0; accent-color: ${color.accent} }
.notice { padding: .75rem 1rem; border-radius: .5rem; background: ${color.accentWash}; color: ${color.text} }
.qr svg { display: block; width: 14rem; max-width: 100%; margin: 1rem auto; border-radius: .5rem }
#key { display: block; margin-top: .25rem; color: ${color.text} }
.codes, .rows { margin: .75rem 0 0; padding: 0; list-style: none }
.codes { padding: .75rem .25rem; border-radius: .5rem; background: ${color.surfaceSunken}; text-align: center }
code { font: .875rem/1.6 ui-monospace, Menlo, Consolas, monospace }
.rows li { display: flex; align-items: center; justify-content: space-between; gap: 1rem; padding: .375rem 0; overflow-wrap: anywhere }
.rows strong { font-weight: 600 }
.rows small { display: block; color: ${color.textSoft}; font-size: .875rem }
.rows a { flex: none; padding: .5rem 0 }
.problem { display: block; margin-top: .5rem; color: ${color.danger}; font-weight: 600 }
.problem:empty { margin: 0 }
[data-red-accent] .problem:not(:empty) { padding: .5rem .75rem; border-left: 4px solid; background: ${color.dangerWash} }
`
}

const RULES = `:root { color-scheme: light dark }${pageRules('light')}@media screen and (prefers-color-scheme: dark) {${pageRules('dark')}}`

/** How a Content-Security-Policy names an inline style or script. */
export const sourceOf = (text: string): string =>
  `'sha256-${createHash('sha256').update(text).digest('base64')}'`

/** A Content-Security-Policy must list `source` under `style-src` for a page that holds `element`. */
export const pageStyle = {
  element: `<style>${RULES}</style>`,
  source: sourceOf(RULES),
}

/** The root element's `style`. A policy that refuses such attributes must list its `source`. */
export function paletteStyle(palette = standardPalette): { attribute: string; source: string } {
  const attribute = Object.entries(paletteVariables(palette))
    .map((declaration) => declaration.join(':'))
    .join(';')
  return { attribute, source: sourceOf(attribute) }
}

export interface PlainPage extends Look {
  heading: string
  body: Html
  /** The name above the heading and in the title. With `home`, it is a link to that URL. */
  brand?: string
  home?: string
}

export function plainPage({ heading, body, brand, home, palette, language }: PlainPage): string {
  const head = html`<meta name="robots" content="noindex" />
    <title>${brand ? `${heading} | ${brand}` : heading}</title>
    ${raw(pageStyle.element)}`
  const name = home ? html`<a href="${home}">${brand}</a>` : brand
  const content = html`<main>
    ${brand && html`<p class="brand">${name}</p>`}
    <h1>${heading}</h1>
    ${body}
  </main>`
  const { attribute } = paletteStyle(palette)
  const root = html`${attribute && html`style="${attribute}"`}
  ${palette?.isRed && 'data-red-accent'}`
  return shell(content, language, { root, head })
}

export function mailHtml(sender: string, body: Html[], { palette, language }: Look = {}): string {
  const inline = sharedStyles(palette?.light ?? light)
  const content = html`<p style="${inline.brand}">${sender}</p>
    ${body}`
  return shell(content, language, { inline })
}

function shell(
  content: Html,
  language = 'en',
  { root, head, inline }: { root?: Html; head?: Html; inline?: ReturnType<typeof sharedStyles> },
): string {
  return html`<!doctype html>
    <html lang="${language}" ${root}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${head}
      </head>
      <body ${inline && html`style="${inline.body}"`}>
        <div ${inline && html`style="${inline.card}"`}>${content}</div>
      </body>
    </html>`.toString()
}

export function pageResponse(page: PlainPage, status: number, headers: object = {}): Response {
  return new Response(plainPage(page), {
    status,
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Cache-Control': 'no-store',
      ...headers,
    },
  })
}
