/** For every client in the Studio that reads or writes documents. */
export const CLIENT_OPTIONS = { apiVersion: '2025-02-19' }
