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

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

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

/** A row for a figure that must be at most, or at least, a multiple of another from the same run. */
export function ratio(
  measure: string,
  [ours = NaN, theirs = NaN]: number[],
  unit: string,
  target: { most: number } | { least: number },
): Finding {
  const times = ours / theirs
  return {
    measure,
    result: `${rounded(times)} × (${rounded(ours)} and ${rounded(theirs)} ${unit})`,
    target: 'most' in target ? `at most ${target.most} ×` : `at least ${target.least} ×`,
    holds: 'most' in target ? times <= target.most : times >= target.least,
  }
}
