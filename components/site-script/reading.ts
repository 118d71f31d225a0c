// What a reader can do with an article: copy code, enlarge a picture, and return from a footnote.

export function helpReader(event: MouseEvent): void {
  const clicked = event.target as Element
  const button = clicked.closest<HTMLElement>('[data-copied]')
  const picture = clicked.closest<HTMLAnchorElement>('[data-enlarge]')
  const mark = clicked.closest<HTMLAnchorElement>('[role=doc-noteref]')
  if (button) void copy(button)
  if (picture && !event.ctrlKey && !event.metaKey) {
    event.preventDefault()
    enlarge(picture)
  }
  if (mark)
    document
      .querySelector(`${mark.hash} > [role=doc-backlink]`)
      ?.setAttribute('href', `#${mark.id}`)
}

async function copy(button: HTMLElement): Promise<void> {
  const code = button.parentElement!.nextElementSibling!
  const label = (button.dataset.label ??= button.textContent)
  try {
    await navigator.clipboard.writeText(code.textContent)
    button.textContent = button.dataset.copied!
    setTimeout(() => (button.textContent = label), 2000)
  } catch {
    // The browser refuses, as it does over plain HTTP. The reader can copy the selection.
    getSelection()?.selectAllChildren(code)
  }
}

function enlarge(link: HTMLAnchorElement): void {
  const make = <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: object,
  ): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties)
  const { alt } = link.querySelector('img')!
  const dialog = make('dialog', {
    ariaLabel: alt,
    onclick: () => dialog.close(),
    onclose: () => dialog.remove(),
  })
  dialog.append(
    make('button', { className: 'button', textContent: link.dataset.enlarge }),
    make('img', { src: link.href, alt }),
  )
  link.after(dialog)
  dialog.showModal()
}
