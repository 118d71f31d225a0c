import { writeNumber } from './locale/language'

/** Such as "1 file" or "1,200 files". */
export function counted(count: number, noun: string, language?: string): string {
  return `${writeNumber(count, {}, language)} ${noun}${count === 1 ? '' : 's'}`
}
