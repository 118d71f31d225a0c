export interface Finding {
  problem: string
  advice: string
  /** True if something does not work. Otherwise the finding is a task to do before the launch. */
  broken?: boolean
}
