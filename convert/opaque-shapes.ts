// Which of Word's drawings hide what is under them. Only a thin line or outline is known not to.

/** In points. A line as thick as this hides the small letters of ordinary text. */
export const THICK_LINE = 4

export const POINTS: Record<string, number> = {
  pt: 1,
  in: 72,
  cm: 28.35,
  mm: 2.835,
  pc: 12,
  px: 0.75,
}

/** `markup` starts with the tag of a shape in VML, the format of the clipboard and of older files. */
export function isOpaqueVml(markup: string): boolean {
  const [tag = ''] = markup.split('>')
  const [, weight, unit = ''] = /strokeweight=["']([\d.]+)(pt|in|cm|mm|pc|px)/.exec(tag) ?? []
  if (Number(weight) * (POINTS[unit] ?? 0) >= THICK_LINE) return true
  if (/^<(\w+:)?line\b|connectortype=/.test(tag)) return false
  const isFreehand = /^<(\w+:)?(polyline|curve)\b|\spath=/.test(tag)
  return isFreehand || /<\w+:(imagedata|ink)\b/.test(markup) || !/\sfilled=["']f/.test(tag)
}
