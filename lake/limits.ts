const KB = 1024
const MB = 1024 * KB

/** The lake's size and time limits. docs/developers/lake.md lists the same figures. */
export const limits = {
  mutationBytes: 4 * MB,
  documentBytes: 8 * MB,
  nesting: 20,
  idLength: 128,
  pathLength: 2_000,
  arrayIndex: 10_000,
  patchMilliseconds: 2_000,
  lockMilliseconds: 120_000,
  purgeMilliseconds: 30_000,
  documentsByQuery: 10_000,
  uploadBytes: 25 * MB,
  imagePixels: 100_000_000,
  imageSide: 8192,
  renditionPixels: 9_000_000,
  animationPixels: 40_000_000,
  imageMilliseconds: 30_000,
  imageCacheBytes: 256 * MB,
  uploadCacheSeconds: 300,
  unsentBytes: 128 * MB,
  unsentBytesPerClient: 32 * MB,
  unsentBytesWhenFull: 1 * MB,
  queryBytes: 300 * KB,
  queryMilliseconds: 5_000,
  queryHeapMegabytes: 384,
  resultBytes: 64 * MB,
  formBytes: 16 * KB,
} as const

export function describeBytes(bytes: number): string {
  return bytes >= MB ? `${bytes / MB} MB` : `${bytes / KB} KB`
}
