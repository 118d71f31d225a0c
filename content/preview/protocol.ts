// The names in Sanity's preview protocol. Sanity marks them as internal, so they are imported only
// here, and an upgrade that renames one needs a change in one file.
// Test: tests/studio/preview-access.test.ts.
export * from '@sanity/preview-url-secret/constants'
