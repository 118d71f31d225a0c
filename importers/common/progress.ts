const EVERY_MILLISECONDS = 2_000

/** Call the result before each step. It prints a line now and then, and none in a short import. */
export function progress(total: number, noun: string): () => void {
  let done = 0
  let last = Date.now()
  return () => {
    if (Date.now() - last >= EVERY_MILLISECONDS) {
      console.log(
        `Read ${done.toLocaleString('en-US')} of ${total.toLocaleString('en-US')} ${noun}…`,
      )
      last = Date.now()
    }
    done++
  }
}
