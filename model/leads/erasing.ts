// Erases leads in bulk, because each erasure makes the embedded store go through its whole file.
const ERASED_AT_ONCE = 500

/** The mutations that delete these leads with their history. */
export function erasing(ids: string[]): { delete: { id: string; purge: true } }[] {
  return ids.map((id) => ({ delete: { id, purge: true } }))
}

/** Erases batch after batch, until the GROQ `selection` finds no lead. */
export async function eraseInBatches(
  selection: string,
  fetchIds: (query: string) => Promise<string[]>,
  erase: (ids: string[]) => Promise<void>,
): Promise<void> {
  const query = `${selection}[0...${ERASED_AT_ONCE}]._id`
  for (let ids; (ids = await fetchIds(query)).length > 0;) await erase(ids)
}
