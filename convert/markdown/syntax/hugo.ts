import { destination, escaped } from '../html'
import type { Rule } from '../preprocess'
import { expandTag, readArguments, strayClosing } from './tags'

export const hugoRules: Rule[] = [
  {
    // Hugo's escape syntax, which shows a shortcode without running it.
    pattern: /(\{\{[<%])\/\*([^]{0,2000}?)\*\/([>%]\}\})/g,
    template: 'hugo',
    read: ([, ...parts]) => escaped(parts.join('')),
  },
  {
    pattern: /\{\{[<%]\s*(\/?)\s*([\w./-]*\w)((?:(?!\{\{[<%])[^]){0,5000}?)(\/?)\s*[>%]\}\}/g,
    template: 'hugo',
    read([source, closes, name = '', typed = '', closesItself], at) {
      if (closes) return strayClosing(name, at)
      const { values, named } = readArguments(typed)
      const first = values[0] ?? named.get('path')
      if (/^(rel)?ref$/.test(name) && first) return destination(first)
      const param = name === 'param' && first && at.context.data[first]
      if (typeof param === 'string') return param

      const spelled = name.replaceAll('.', '\\.')
      const inner = closesItself
        ? undefined
        : at.takeUntil(
            `\\{\\{[<%]\\s*/\\s*${spelled}\\s*[>%]\\}\\}`,
            `\\{\\{[<%]\\s*${spelled}[\\s>%]`,
          )
      return expandTag({ name, source, values, named, inner }, at)
    },
  },
]
