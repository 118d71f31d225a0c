/** One row of the report. */
export interface Finding {
  measure: string
  result: string
  target: string
  holds: boolean
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN
}

export const median = (values: number[]): number => percentile(values, 0.5)

/** Measures the subjects in turns, so that a change in the machine's speed affects all equally. */
export async function inTurns<Subject, Result>(
  subjects: Subject[],
  rounds: number,
  measure: (subject: Subject, round: number) => Promise<Result>,
): Promise<Result[][]> {
  const results = subjects.map((): Result[] => [])
  for (let round = 0; round < rounds; round++) {
    for (const [at, subject] of subjects.entries()) results[at]?.push(await measure(subject, round))
  }
  return results
}

export function rounded(value: number): string {
  return value.toLocaleString('en-US', {
    maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0,
  })
}
