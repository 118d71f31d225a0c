/**
 * Over plain HTTP, off localhost, a browser has no `navigator.clipboard`, and the Studio's "Copy"
 * items crash. With this, text goes to the real clipboard, and a copied field stays in this tab.
 */
export function standInForClipboard(): void {
  if (navigator.clipboard) return
  let held: HeldItem[] = []
  const clipboard = {
    writeText: async (text: string) => copyText(text),
    write: async (items: HeldItem[]) => void (held = items),
    read: async () => held,
  }
  Object.defineProperty(navigator, 'clipboard', { value: clipboard })
  Object.defineProperty(window, 'ClipboardItem', { value: HeldItem })
}

class HeldItem {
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
  const isCopied = document.execCommand('copy')
  window.removeEventListener('copy', fill, true)
  if (!isCopied) window.prompt('Copy this:', text)
}
