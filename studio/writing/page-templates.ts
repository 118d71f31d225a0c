// Starting points for a new page. They hold no sentences, so that nothing made up can go live.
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
    // Sanity stores a new page only once it is edited, so the title is left for the writer to type.
    opening: [{ _type: 'people' }],
    headings: [],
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

export const pageTemplates: Template[] = outlines.map(
  ({ id, name, title, path, opening = [], headings }) => ({
    id,
    title: `New ${name}`,
    schemaType: 'page',
    value: {
      ...(title && { title, path: { _type: 'slug', current: path } }),
      content: [
        ...opening,
        ...headings.flatMap((heading) => [block('h2', heading), block('normal', '')]),
      ],
      showContactForm: true,
    },
  }),
)
