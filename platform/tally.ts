/** Counts what each client has open. A client with nothing open takes no memory. */
export class Tally {
  total = 0
  private readonly counts = new Map<string, number>()

  of(client: string): number {
    return this.counts.get(client) ?? 0
  }

  add(client: string, change: number): void {
    const count = this.of(client) + change
    this.total += change
    if (count > 0) this.counts.set(client, count)
    else this.counts.delete(client)
  }
}
