// All staff can read a share link's secret, so the link must end when any of them is removed. The
// embedded store does that itself. Hosted Sanity does not report removals, so there each link lists
// the members who could have read it.
import type { SanityClient } from '@sanity/client'

/** The document of a share link or of a preview secret. */
export interface SecretLink {
  _id: string
  _rev: string
  makerId?: string | null
  readers?: string[] | null
}

type Members = { id: string; isRobot: boolean }[]

export async function membersOf(client: SanityClient): Promise<Members> {
  return (await client.projects.getById(client.config().projectId ?? '')).members
}

export function hasLostReader({ makerId, readers }: SecretLink, members: Members): boolean {
  return [makerId, readers].flat().some((id) => id && !members.some((each) => each.id === id))
}

/** Deletes the link if one of its readers has been removed, and otherwise adds new members to them. */
export async function updateReaders(
  client: SanityClient,
  link: SecretLink,
  members: Members,
): Promise<void> {
  const { _id: id, _rev: ifRevisionID } = link
  const readers = members.filter(({ isRobot }) => !isRobot).map((member) => member.id)
  if (hasLostReader(link, members)) {
    await client.delete(id)
  } else if (readers.some((reader) => !link.readers?.includes(reader))) {
    await client.mutate([{ patch: { id, ifRevisionID, set: { readers } } }]).catch((error) => {
      // Another request or instance has already updated the link.
      if (![404, 409].includes(error.statusCode)) throw error
    })
  }
}
