import { fileURLToPath } from 'node:url'

/** The folder of package.json. The server runs from `dist/`, which is as deep as `config/`. */
export const packageRoot = fileURLToPath(new URL('..', import.meta.url))
