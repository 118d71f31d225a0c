export interface Finding {
  problem: string
  advice: string
  /** Something does not work, as against something still to be done before the launch. */
  broken?: boolean
}
