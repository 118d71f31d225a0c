/**
 * Runs in the browser. Like Chrome's translator, it swaps each text node for a `<font>`, now and
 * whenever text appears, so React is left holding nodes that are no longer in the page.
 */
export function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.querySelector('main')!, NodeFilter.SHOW_TEXT)
    const nodes: Text[] = []
    while (walker.nextNode()) nodes.push(walker.currentNode as Text)
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement!.closest('font, svg, textarea, noscript'))
        continue
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }))
    }
  }
  translate()
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true })
}
