// Starting points for a new page. They hold only headings, so no made-up sentence can go live.
import type { Template } from 'sanity'

const outlines = [
  {
    id: 'page-about',
    name: 'About page',
    title: 'About',
    path: 'about',
    headings: ['Who we are', 'Who we work for', 'How we work', 'Certifications'],
  },
  {
    id: 'page-team',
    name: 'Team page',
    title: 'Team',
    path: 'team',
    headings: ['The people', 'Work with us'],
  },
  {
    id: 'page-case-study',
    name: 'case study',
    headings: ['The client', 'The problem', 'What we did', 'The result'],
  },
]

const block = (style: string, text: string): object => ({
  _type: 'block',
  style,
  markDefs: [],
  children: [{ _type: 'span', text, marks: [] }],
})

export const pageTemplates: Template[] = outlines.map(({ id, name, title, path, headings }) => ({
  id,
  title: `New ${name}`,
  schemaType: 'page',
  value: {
    ...(title && { title, path: { _type: 'slug', current: path } }),
    content: headings.flatMap((heading) => [block('h2', heading), block('normal', '')]),
    showContactForm: true,
  },
}))
