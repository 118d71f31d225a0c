import { normalizeEmail } from '../accounts/email'
import type { Database } from './database'

/**
 * One entry per format version; `user_version` counts those applied. A released entry is never
 * edited: a change of format is a new entry.
 */
export const migrations: readonly (string | ((database: Database) => void))[] = [
  `
  CREATE TABLE documents (
    dataset TEXT NOT NULL,
    id TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (dataset, id)
  );
  CREATE TABLE strong_references (
    dataset TEXT NOT NULL,
    from_id TEXT NOT NULL,
    to_id TEXT NOT NULL,
    PRIMARY KEY (dataset, from_id, to_id)
  ) WITHOUT ROWID;
  CREATE INDEX strong_references_by_target ON strong_references (dataset, to_id);

  CREATE TABLE transactions (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset TEXT NOT NULL,
    id TEXT NOT NULL,
    timestamp TEXT NOT NULL,
    author TEXT NOT NULL,
    UNIQUE (dataset, id)
  );
  CREATE INDEX transactions_by_dataset ON transactions (dataset, sequence);
  CREATE TABLE changes (
    sequence INTEGER NOT NULL REFERENCES transactions,
    dataset TEXT NOT NULL,
    document_id TEXT NOT NULL,
    previous_revision TEXT,
    effects TEXT NOT NULL,
    mutations TEXT NOT NULL,
    purged INTEGER NOT NULL,
    PRIMARY KEY (dataset, document_id, sequence)
  );
  CREATE INDEX changes_in_order ON changes (sequence, dataset);
  -- A row for each purge whose text may still be in the files.
  CREATE TABLE unscrubbed_purges (sequence INTEGER NOT NULL);

  CREATE TABLE users (
    id TEXT PRIMARY KEY,
    email TEXT UNIQUE,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    password_hash TEXT,
    created_at TEXT NOT NULL,
    removed_at TEXT
  );
  CREATE TABLE sessions (
    secret_hash TEXT PRIMARY KEY,
    user_id TEXT NOT NULL REFERENCES users,
    expires_at INTEGER NOT NULL
  );
  CREATE TABLE links (
    secret_hash TEXT PRIMARY KEY,
    user_id TEXT REFERENCES users,
    expires_at INTEGER NOT NULL
  );
  CREATE TABLE tokens (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL COLLATE NOCASE UNIQUE,
    role TEXT NOT NULL,
    secret_hash TEXT NOT NULL UNIQUE,
    created_at TEXT NOT NULL
  );
  CREATE TABLE preferences (
    owner_id TEXT NOT NULL,
    key TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (owner_id, key)
  );
  `,
  `
  ALTER TABLE sessions ADD COLUMN pass TEXT NOT NULL DEFAULT '';
  ALTER TABLE sessions ADD COLUMN started_at INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE sessions ADD COLUMN used_at INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE sessions ADD COLUMN address TEXT NOT NULL DEFAULT '';
  ALTER TABLE sessions ADD COLUMN user_agent TEXT NOT NULL DEFAULT '';
  -- Whoever is signed in stays so, but not as someone who has just proved who they are.
  UPDATE sessions SET
    pass = secret_hash,
    started_at = (unixepoch() - 3600) * 1000,
    used_at = unixepoch() * 1000,
    expires_at = min(expires_at, (unixepoch() + 3600) * 1000);

  CREATE TABLE factors (
    id TEXT PRIMARY KEY,
    user_id TEXT NOT NULL REFERENCES users,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    key TEXT NOT NULL,
    counter INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    used_at INTEGER
  );
  CREATE TABLE recovery_codes (
    user_id TEXT NOT NULL REFERENCES users,
    code_hash TEXT NOT NULL,
    PRIMARY KEY (user_id, code_hash)
  ) WITHOUT ROWID;
  -- A row for each rule that an administrator has switched on.
  CREATE TABLE policies (name TEXT PRIMARY KEY);

  CREATE TABLE activity (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    event TEXT NOT NULL,
    actor_id TEXT,
    actor TEXT NOT NULL,
    address TEXT,
    summary TEXT NOT NULL
  );
  `,
  (database) => {
    database.exec(`
  -- Uploads that were deleted for good or replaced. A restore of content leaves them out.
  CREATE TABLE erased_uploads (
    dataset TEXT NOT NULL,
    id TEXT NOT NULL,
    replaced_by TEXT,
    erased_at TEXT NOT NULL,
    PRIMARY KEY (dataset, id)
  ) WITHOUT ROWID;

  -- Two-factor authentication is no longer a choice, and was the only policy.
  DROP TABLE policies;
  -- Whether the person has ever had a password, which an administrator's reset takes away.
  ALTER TABLE users ADD COLUMN has_joined INTEGER NOT NULL DEFAULT 0;
  UPDATE users SET has_joined = 1 WHERE password_hash IS NOT NULL OR removed_at IS NOT NULL
    OR id IN (SELECT actor_id FROM activity UNION SELECT author FROM transactions
      UNION SELECT owner_id FROM preferences);
  ALTER TABLE users ADD COLUMN former_email TEXT;
  -- The person who was shown the link. Null if that is not known, as for a command's link.
  ALTER TABLE links ADD COLUMN shown_to TEXT;
  -- A link lasts seven days at most, so these were made before an administrator was removed.
  DELETE FROM links WHERE expires_at / 1000 - 7 * 86400 <
    (SELECT max(unixepoch(removed_at)) FROM users WHERE role = 'administrator');

  -- The link to every draft ends, and so does each share link that a removed person could have copied.
  CREATE TEMP TABLE ended AS SELECT dataset, id FROM documents
    WHERE json ->> '_type' = 'sanity.previewUrlShareAccess'
      OR json ->> '_type' IN ('workflow.share', 'sanity.previewUrlSecret')
        AND json ->> '_createdAt' < (SELECT max(removed_at) FROM users);
  DELETE FROM documents WHERE (dataset, id) IN ended;
  DELETE FROM changes WHERE (dataset, document_id) IN ended;
  DROP TABLE ended;
  `)
    normalizeStoredEmails(database)
  },
]

/** If two accounts have spellings of one email address, one of them gets a tag: `ada+2@…`. */
function normalizeStoredEmails(database: Database): void {
  const users = database.all<{ id: string; email: string }>(
    'SELECT id, email FROM users WHERE email IS NOT NULL ORDER BY created_at',
  )
  for (const { id, email } of users) {
    const normalized = normalizeEmail(email)
    const update = (to: string): number =>
      database.run('UPDATE OR IGNORE users SET email = ? WHERE id = ?', to, id).changes
    let to = normalized
    for (let tag = 2; update(to) === 0; tag++) to = normalized.replace(/@|$/, `+${tag}$&`)
  }
}
