// For staff who reach the site over plain HTTP on an office network. A browser then has no
// `navigator.clipboard`, and the Studio's "Copy" items crash. With this polyfill, text goes to the
// real clipboard, and a copied list item stays in this tab.
// Test: tests/studio/preview.test.ts, "on the office network".
export function polyfillClipboard(): void {
  if (navigator.clipboard) return
  let copied: TabClipboardItem[] = []
  const clipboard = {
    writeText: async (text: string) => copyText(text),
    write: async (items: TabClipboardItem[]) => void (copied = items),
    read: async () => copied,
  }
  Object.defineProperty(navigator, 'clipboard', { value: clipboard })
  Object.defineProperty(window, 'ClipboardItem', { value: TabClipboardItem })
}

class TabClipboardItem {
  constructor(private readonly parts: Record<string, Blob>) {}

  get types(): string[] {
    return Object.keys(this.parts)
  }

  async getType(type: string): Promise<Blob | undefined> {
    return this.parts[type]
  }
}

function copyText(text: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
    event.stopPropagation()
  }
  window.addEventListener('copy', fill, true)
  // eslint-disable-next-line baseline-js/use-baseline -- Plain HTTP has no other way to copy.
  const isCopied = document.execCommand('copy')
  window.removeEventListener('copy', fill, true)
  if (!isCopied) window.prompt('Copy this:', text)
}
