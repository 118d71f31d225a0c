/** Tells Next's routes the client's IP address. The server overwrites any value that a client sends. */
export const CLIENT_ADDRESS_HEADER = 'x-client-address'
