import { codePoint } from 'dingbat-to-unicode'

/** Word stores "μ" as an "m" in the font Symbol, and "✓" as a "ü" in Wingdings. */
export function inUnicode(text: string, font: string): string {
  if (!/^(symbol|webdings|wingdings( [23])?)$/.test(font)) return text
  // Word may also move such a character up into the private use area.
  return text.replace(/[!-\u00ff\uf020-\uf0ff]/g, (character) =>
    character === '\u00a0'
      ? character
      : (codePoint(font, character.charCodeAt(0) % 0x100)?.string ?? character),
  )
}
