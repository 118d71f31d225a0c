export const roles = {
  administrator: {
    title: 'Administrator',
    may: 'Does everything, reads the inbox and manages people.',
  },
  editor: { title: 'Editor', may: 'Writes and publishes, and shares drafts.' },
  contributor: { title: 'Contributor', may: 'Writes drafts, which someone else publishes.' },
  viewer: { title: 'Viewer', may: 'Reads and previews drafts, and changes nothing.' },
  sales: {
    title: 'Sales',
    may: 'Works the inbox, but cannot erase leads. Reads content, and changes none.',
  },
}

export type Role = keyof typeof roles
