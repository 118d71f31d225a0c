// Removing a person, and with them every link that they could have copied.
import type { Actor } from '../activity'
import type { StoredDocument } from '../document'
import type { Lake } from '../lake'
import { Transaction } from '../mutate/transaction'
import { randomId } from '@/platform/random'
import { outlineOf, referrersOf } from '../store/documents'
import { HOST_IDENTITY } from './roles'
import type { User } from './users'

export interface Removal {
  user: User
  /** The other people whose invitation or reset link has ended, and who need a new one. */
  withoutLink: User[]
  /** The deleted documents, each of which held the secret of a link. */
  ended: StoredDocument[]
}

/** Call it in a transaction, so that no link outlives the account. */
export function removePerson(lake: Lake, source: Actor, email: string): Removal {
  const user = lake.users.remove(email)
  lake.activity.record(source, 'people.removed', `Removed ${user.email}`)
  // Someone who never accepted their invitation has seen nothing.
  if (!user.hasJoined) return { user, withoutLink: [], ended: [] }
  return {
    user,
    withoutLink: endLinksSeenBy(lake, source, user),
    ended: deleteSecrets(lake, source),
  }
}

/** An invitation or a reset link opens someone else's account, so only an administrator may keep one. */
export function endLinksSeenBy(lake: Lake, source: Actor, user: User): User[] {
  const people = lake.links.endSeenBy(user)
  for (const { email } of people) {
    const summary = `Ended the password link for ${email}, which ${user.email} could have seen`
    lake.activity.record(source, 'people.link-ended', summary)
  }
  return people
}

function deleteSecrets(lake: Lake, source: Actor): StoredDocument[] {
  const { database, activity, options } = lake
  return options.datasets.flatMap(({ name, secretTypes }) => {
    if (!secretTypes) return []
    const documents = outlineOf(database, name)
      .filter(({ _type }) => secretTypes.includes(_type))
      .flatMap(({ _id }) => lake.document(name, _id) ?? [])
    const header = { id: randomId(), timestamp: new Date().toISOString(), author: HOST_IDENTITY.id }
    const transaction = new Transaction(database, name, HOST_IDENTITY, header)
    for (const { _id, _type } of documents) {
      // A document that another refers to cannot be deleted, and that must not prevent a removal.
      if (referrersOf(database, name, _id).length > 0) transaction.put({ _id, _type })
      else transaction.delete(_id)
    }
    const changes = transaction.write()
    for (const { event, summary } of options.describeChanges?.(name, changes) ?? []) {
      activity.record(source, event, summary)
    }
    return documents
  })
}
