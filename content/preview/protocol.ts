// For anyone who previews a draft. Sanity marks the names of its preview protocol as internal, yet
// the site must speak it. This is the one file of the Studio that other folders may import.
// Test: tests/studio/preview-access.test.ts.
export * from '@sanity/preview-url-secret/constants'
