// For Node, which has no DOM. The Studio uses the browser's `DOMParser`.
import domino from '@mixmark-io/domino'

/** Parses as a browser does, so unclosed and stray tags mean what they meant to visitors. */
export function parseHtml(html: string): Document {
  return domino.createDocument(`<!doctype html><body>${html}`, true)
}
