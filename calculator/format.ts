/** Money is whole cents, in BigInt, so that no sum is ever rounded. */
export type Cents = bigint

const american = new Intl.NumberFormat('en-US')

export function formatCount(count: number | bigint): string {
  return american.format(count)
}

/** `$416,440`, with cents only where there are some: `$140,529.60`. */
export function formatMoney(amount: Cents): string {
  const cents = amount % 100n
  const fraction = cents === 0n ? '' : `.${String(cents).padStart(2, '0')}`
  return `$${formatCount(amount / 100n)}${fraction}`
}

export function formatDollars(dollars: number): string {
  return `$${formatCount(dollars)}`
}

export function formatYesNo(answer: boolean): string {
  return answer ? 'Yes' : 'No'
}

/** `YYYY-MM-DD`, in the time zone of the machine that runs this. */
export function localDate(time = new Date()): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

const longDate = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' })

/** `2024-03-09` becomes `March 9, 2024`. */
export function formatDate(date: string): string {
  return longDate.format(new Date(date))
}
