import { z } from 'zod'

export const wholeNumber = (min: number, max: number): z.ZodType<number, string> => {
  const rule = `must be a whole number from ${min} to ${max}`
  return z
    .string()
    .regex(/^\d+$/, rule)
    .transform(Number)
    .pipe(z.number().min(min, rule).max(max, rule))
}

export const address = (protocol: RegExp, example: string): z.ZodURL =>
  z.url({ protocol, hostname: /./, error: `must be a URL such as ${example}` })

export const oneWord = z.string().regex(/^[!-~]+$/, 'must be one word, as it was given to you')

/** Returns the value of a setting that another one cannot do without. */
export function neededBy<T>(other: string, name: string, value: T | undefined): T {
  if (value === undefined) throw new Error(`The setting ${other} needs ${name}.`)
  return value
}

export function isLoopback(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(url)?.hostname ?? '')
}
