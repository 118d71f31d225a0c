// What the converter left out or changed, in words for the person who has to check it.

export const CHANGES = {
  picture: {
    title: 'A picture was left out',
    advice: 'Copy and paste each picture by itself, or drag its file into the text.',
  },
  movedPicture: {
    title: 'A picture was moved out of a table or a footnote',
    advice: 'Those hold only text, so it follows them. Check its place.',
  },
  pictureLink: {
    title: 'A picture is no longer a link',
    advice: 'If readers need the link, add it under the picture.',
  },
  drawing: {
    title: 'A drawing was left out',
    advice: 'If readers need it, add it as a picture.',
  },
  script: {
    title: 'A script was left out',
    advice: 'The site runs no scripts in a text. Check whether it showed anything.',
  },
  style: {
    title: 'A style sheet was left out',
    advice: 'The text has the site’s own look.',
  },
  hidden: {
    title: 'Hidden text was left out',
    advice: 'Type it in if readers should see it.',
  },
  concealed: {
    title: 'Text that was blacked out or invisible was left out',
    advice: 'If readers should see it, give it a color that can be read, and bring it in again.',
  },
  coveredText: {
    title: 'A paragraph that a box may cover was left out',
    advice: 'Delete the private words and the box, and bring it in again.',
  },
  concealedInLink: {
    title: 'A link was removed, because its URL repeats text that was blacked out or hidden',
    advice: 'Its words were kept.',
  },
  concealedInAlt: {
    title:
      'A picture’s alt text was left out, because it may tell what was cropped off or blacked out',
    advice: 'Describe the picture again.',
  },
  coveredPicture: {
    title: 'A picture that a shape or another picture may cover was left out',
    advice: 'Take a screenshot of it as Word shows it, and add that.',
  },
  alteredPicture: {
    title: 'A picture that cannot be shown as Word showed it was left out',
    advice: 'Take a screenshot of it in Word, and add that.',
  },
  recoloredPicture: {
    title: 'A picture has its original colors again',
    advice: 'Check that it shows nothing that Word’s color effects hid.',
  },
  stillPicture: {
    title: 'A cropped or rotated GIF became a still picture',
    advice: 'If it should move, crop it in another program and add that copy.',
  },
  linkedPicture: {
    title: 'A picture that the document only links to was left out',
    advice: 'Add it from its own file.',
  },
  hiddenDrawing: {
    title: 'A hidden picture or shape was left out',
    advice: 'Add it as a picture if readers should see it.',
  },
  innerFile: {
    title: 'A file inside the document, such as a spreadsheet, was left out',
    advice: 'Add it as a table or a file.',
  },
  symbol: {
    title: 'A symbol from a special font could not be carried over',
    advice: 'It shows as a box or a question mark. Type it again.',
  },
  form: {
    title: 'A form was left out',
    advice: 'Link to the contact page, or add a questionnaire.',
  },
  frame: {
    title: 'Something embedded became a link',
    advice: 'Only YouTube, Vimeo and social posts show in place. Check the link.',
  },
  emptyFrame: {
    title: 'Something embedded was left out',
    advice: 'It has no URL that a reader could open.',
  },
  deadLink: {
    title: 'A link leads nowhere, so only its words were kept',
    advice: 'Give it a whole URL if readers need it.',
  },
  nearLink: {
    title: 'A link within the text now leads to the heading above its target',
    advice: 'Only headings can be linked to.',
  },
  captionLink: {
    title: 'A link in a caption, a title or code became plain text',
    advice: 'For a link that readers can press, put it in a paragraph.',
  },
  formula: {
    title: 'A formula became plain text',
    advice: 'Check that it still says the same, or add it as a picture.',
  },
  labels: {
    title: 'A list’s labels became plain numbers',
    advice:
      'An article counts 1, 2, 3. Check any text that refers to an item, such as “(b)” or “3.1”.',
  },
  deepList: {
    title: 'A list’s deepest levels were joined',
    advice: 'An article shows six levels. Check that each item is still under the right one.',
  },
  struck: {
    title: 'Struck-out text is now in brackets',
    advice: 'A cell or a caption cannot strike text out. Find “[struck out: …]”, and check it.',
  },
  raised: {
    title: 'Raised or lowered text is now in brackets',
    advice: 'It is written as ^(…) or _(…). Check that it reads well.',
  },
  mergedCells: {
    title: 'A table’s merged cells were split',
    advice: 'Fill in the empty cells, and give each column one heading in the first row.',
  },
  nestedTable: {
    title: 'A table with a table inside it became paragraphs',
    advice: 'To keep it as a table, take the inner one out and bring it in again.',
  },
  layoutTable: {
    title: 'A table of one row or one column became paragraphs',
    advice: 'To keep it as a table, give it at least two rows and two columns.',
  },
  cellList: {
    title: 'A table’s lists were put on one line',
    advice: 'A cell holds one line, so each item follows its bullet or number.',
  },
  cellMarks: {
    title: 'A table’s italics became plain text',
    advice:
      'A cell holds only text, links, bold and code. If the look meant something, say it in words.',
  },
  cellNote: {
    title: 'A table’s footnotes now stand under the table',
    advice: 'They are marked [a], [b] and so on.',
  },
  splitCallout: {
    title: 'Part of a callout now stands outside it',
    advice: 'A callout holds only text. Check that it still reads well.',
  },
  unfolded: {
    title: 'A section that could be folded is now always open',
    advice: 'Only text can be folded away, under a question.',
  },
} as const

export type ChangeKind = keyof typeof CHANGES

export interface Change {
  kind: ChangeKind
  /** Where in the source, so that a caller can name the line. */
  element: Element
  /** Which one: a URL, or its first words. */
  detail?: string
  /** Words beside it, for what has none that may be quoted. */
  near?: string
}

const DETAIL_LENGTH = 300

/** What happened, and what to do. */
export function describeChange({ kind, detail = '', near }: Omit<Change, 'element'>): string {
  const { title, advice } = CHANGES[kind]
  const line = detail.replace(/\s+/g, ' ').trim()
  const shown = line.length > DETAIL_LENGTH ? `${line.slice(0, DETAIL_LENGTH)}…` : line
  const place = near && near !== line ? `, near “${near}”` : ''
  return `${title}${shown && `: “${shown}”`}${place}. ${advice}`
}
