/** Writes the digits of any script, such as `１２` or `١٢`, as `12`, and their separators as in English. */
export function withPlainDigits(text: string): string {
  return text
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
    .replace(/[，٬]/g, ',')
    .replace(/[．٫]/g, '.')
}

/** Unicode keeps each script's ten digits in a row, from zero up. */
function valueOf(digit: string): number {
  let zero = digit.codePointAt(0)!
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--
  return (digit.codePointAt(0)! - zero) % 10
}
