export const STUDIO_PATH = '/studio'
export const LAKE_PATH = '/lake'

/** For every client, on the server and in the Studio. */
export const CLIENT_OPTIONS = { apiVersion: '2025-02-19' }
