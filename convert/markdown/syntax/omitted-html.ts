// Hugo leaves a post's HTML out of the page, unless its settings allow it.
import type { Rule } from '../preprocess'

export const omittedHtmlRule: Rule = {
  pattern: /<[a-z][a-z\d-]*(?:(\s+[^\s>/])|\s*\/?>)/gi,
  read([, attribute], at) {
    // Within a sentence Hugo drops only the tag, and one such as <kbd> says nothing by itself.
    if (attribute || at.margin !== undefined) {
      at.hold({
        cause: 'It has HTML, which Hugo left out, as markup.goldmark.renderer.unsafe is not set.',
        advice: 'If visitors may see that HTML, add --ignore raw-html.',
        name: 'raw-html',
      })
    }
    return undefined
  },
}
