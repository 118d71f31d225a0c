/** For `page.evaluate`: the focus ring's contrast with what it is drawn on, or 0 if there is none. */
export function focusRingContrast() {
  const focused = document.activeElement!
  const { outlineStyle, outlineColor, outlineOffset } = getComputedStyle(focused)
  if (outlineStyle === 'none') return 0
  const groundOf = (element: Element): string => {
    const color = getComputedStyle(element).backgroundColor
    return color.startsWith('rgba') ? groundOf(element.parentElement!) : color
  }
  const ground = groundOf(parseFloat(outlineOffset) < 0 ? focused : focused.parentElement!)
  const [ring, behind] = [outlineColor, ground].map((color) => {
    const [red, green, blue] = color
      .match(/\d+/g)!
      .map((byte) => ((Number(byte) / 255 + 0.055) / 1.055) ** 2.4)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
  })
  return Math.max(ring / behind, behind / ring)
}
