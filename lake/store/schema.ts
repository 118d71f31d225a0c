/**
 * One entry per format version; `user_version` counts those applied. A released entry is never
 * edited: a change of format is a new entry.
 */
export const migrations: readonly string[] = [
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
]
