// The URLs that an imported document and its files had on the former site. They are kept on
// the document, so they work only while it is published, and follow it to a new path.

/** Any script may have written these fields, so nothing about them is taken for granted. */
const textsIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((item) => typeof item === 'string') : []

export function oldAddressesOf(document: object): string[] {
  return textsIn(Object(document).oldAddresses)
}

export function oldFilesOf(document: object): { address: string; assetId: string }[] {
  const files: unknown = Object(document).oldFiles
  return (Array.isArray(files) ? files : []).flatMap((file) =>
    textsIn(file?.addresses).map((address) => ({ address, assetId: String(file.assetId) })),
  )
}
