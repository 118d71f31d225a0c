interface TabItem {
  read: () => string | undefined
  write: (value: object) => void
}

/** JSON that all pages of a tab share. Where storage is blocked or full, only this page has it. */
export function tabItem(key: string): TabItem {
  let unsaved: string | undefined
  return {
    read() {
      try {
        return unsaved ?? sessionStorage.getItem(key) ?? undefined
      } catch {
        return undefined
      }
    },
    write(value) {
      unsaved = JSON.stringify(value)
      try {
        sessionStorage.setItem(key, unsaved)
        unsaved = undefined
      } catch {}
    },
  }
}
