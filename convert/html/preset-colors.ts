// WordPress's block editor names a color in a class, such as `has-black-background-color`.

/** WordPress's default palette. A theme's own colors are not in an export. */
const PALETTE = new Map(
  Object.entries({
    black: '#000000',
    white: '#ffffff',
    'cyan-bluish-gray': '#abb8c3',
    'pale-pink': '#f78da7',
    'vivid-red': '#cf2e2e',
    'luminous-vivid-orange': '#ff6900',
    'luminous-vivid-amber': '#fcb900',
    'light-green-cyan': '#7bdcb5',
    'vivid-green-cyan': '#00d084',
    'pale-cyan-blue': '#8ed1fc',
    'vivid-cyan-blue': '#0693e3',
    'vivid-purple': '#9b51e0',
    'very-light-gray': '#eeeeee',
    'very-dark-gray': '#313131',
  }),
)

/** `has-text-color` and its like only say that there is a color. */
const PRESET =
  /^has-(?!(?:text|inline|link|icon|icon-background|(?:.+-)?border)-color$)(.+?)(-background)?-color$/

/** The CSS that a class stands for, or ''. */
export function presetCss(className: string): string {
  const [, name, isBackground] = PRESET.exec(className) ?? []
  return name
    ? `${isBackground ? 'background-color' : 'color'}:var(--wp--preset--color--${name})`
    : ''
}

export const isDefaultPreset = (className: string): boolean =>
  PALETTE.has(PRESET.exec(className)?.[1] ?? '')

export const withPresetColors = (css: string): string =>
  css.replace(/var\(--wp--preset--color--([\w-]+)\)/g, (all, name) => PALETTE.get(name) ?? all)
