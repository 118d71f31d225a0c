/** scripts/bundle.mjs turns a font file into its bytes. */
declare module '*.woff' {
  const bytes: Uint8Array
  export default bytes
}
