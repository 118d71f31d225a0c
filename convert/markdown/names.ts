/** For comparing names without regard to case, spaces and punctuation. */
export function simplified(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, '')
}
