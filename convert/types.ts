// What the converter asks of its caller, and what it gives back.

export type Fields = Record<string, unknown>

export interface Block extends Fields {
  _type: string
  _key: string
}

/** A URL, or the id of a document here, with the id of one of its headings if need be. */
export type LinkTarget = { href: string } | { id: string; section?: string }

/** Each hook gets the URL as the source wrote it. */
export interface SourceHooks {
  /**
   * The fields that attach the picture to its block, such as `asset`. Nothing leaves the picture
   * out, and the hook then tells the user why. Without the hook, each picture is a `picture` change.
   */
  picture?: (address: string, element: Element) => Fields | undefined
  /**
   * The same for a `file` block. It is asked about each link that is a paragraph by itself, and
   * about audio, video and objects. Nothing makes an ordinary link of the URL.
   */
  file?: (address: string, element: Element) => Fields | undefined
  /**
   * Where a link leads. It is not asked about `#links`. Nothing keeps the words without the link,
   * and the hook then tells the user why. Without the hook, the URL stays as it is.
   */
  link?: (address: string, element: Element) => LinkTarget | undefined
  /** By default keys count up, so that the same HTML gives the same blocks. */
  newKey?: () => string
}
