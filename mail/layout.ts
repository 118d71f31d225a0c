// A mail is written once, as blocks, and sent as both text and HTML. `html` escapes every value.
import { html } from 'hono/html'
import { light, type Theme } from '@/platform/colors'
import { mailHtml, SERIF, sharedStyles, type Html } from '@/platform/html-shell'
import type { Firm } from '@/content/firm'

interface Fact {
  label: string
  value: string
}

export interface Block {
  text: string
  html: (color: Theme) => Html
}

export const heading = (text: string): Block => ({
  text,
  html: () =>
    html`<h1 style="margin:0 0 16px;${SERIF};font-size:26px;line-height:1.2">${text}</h1>`,
})

export const subheading = (text: string): Block => ({
  text,
  html: () => html`<h2 style="margin:28px 0 8px;${SERIF};font-size:19px">${text}</h2>`,
})

export const paragraph = (text: string): Block => styled(text, () => 'margin:0 0 16px')

const styled = (text: string, style: (color: Theme) => string): Block => ({
  text,
  html: (color) => html`<p style="${style(color)}">${lines(text)}</p>`,
})

export const smallPrint = (text: string): Block =>
  styled(text, (color) => `margin:24px 0 0;color:${color.textSoft};font-size:13px`)

export const quotation = (text: string): Block =>
  styled(text, (color) => `margin:0 0 20px;padding:4px 16px;border-left:3px solid ${color.accent}`)

export const figure = ({ label, value }: Fact): Block => ({
  text: `${label}: ${value}`,
  html: (color) =>
    html`<p
      style="margin:0 0 16px;padding:16px 20px;border-radius:8px;background:${color.accentWash}"
    >
      ${label}<br /><b style="${SERIF};font-size:30px;color:${color.accent}">${value}</b>
    </p>`,
})

export const button = (label: string, url: string): Block => ({
  text: `${label}: ${url}`,
  html: (color) =>
    html`<p style="margin:20px 0">
      <a href="${url}" style="${sharedStyles(color).button}">${label}</a>
    </p>`,
})

export function table(facts: Fact[], align: 'left' | 'right' = 'left'): Block {
  const cell = (color: Theme): string =>
    `padding:8px 0;border-top:1px solid ${color.line};vertical-align:top`
  // A right-aligned column holds amounts, which must not wrap.
  const wrapping = align === 'right' ? 'white-space:nowrap' : 'word-break:break-word'
  const rows = (color: Theme): Html[] =>
    facts.map(
      ({ label, value }) =>
        html`<tr>
          <th
            scope="row"
            align="left"
            style="${cell(color)};padding-right:16px;color:${color.textSoft};font-weight:400"
          >
            ${label}
          </th>
          <td align="${align}" style="${cell(color)};${wrapping}">${lines(value)}</td>
        </tr>`,
    )
  return {
    text: facts.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    html: (color) =>
      html`<table style="width:100%;margin:0 0 16px;border-collapse:collapse">
        ${rows(color)}
      </table>`,
  }
}

export function mailBody(
  firm: Firm,
  given: (Block | false | '' | undefined)[],
): { text: string; html: string } {
  const blocks = given.filter((block): block is Block => Boolean(block))
  return {
    text: `${blocks.map(({ text }) => text).join('\n\n')}\n`,
    html: mailHtml(
      firm.name,
      blocks.map((block) => block.html(firm.palette?.light ?? light)),
      firm,
    ),
  }
}

/** Line breaks become `<br>`, because Outlook ignores `white-space`. */
function lines(text: string): Html[] {
  return text.split('\n').map((line, at) => (at === 0 ? html`${line}` : html`<br />${line}`))
}
