// What a writer is told when pasted text could not be kept as it was.
import type { Pasted } from '@/convert/html/html-blocks'
import type { Change } from '@/convert/html/spell-out'

interface Notice {
  title: string
  description: string
}

const NOTICES: Record<Change, Notice> = {
  struck: {
    title: 'Struck-out text is now in brackets',
    description:
      'An article cannot strike text out. Find “[struck out: …]”, and delete or reword it.',
  },
  script: {
    title: 'Raised or lowered text is now in brackets',
    description: 'It is written as ^(…) or _(…). Check that it reads well.',
  },
  formula: {
    title: 'A formula became plain text',
    description: 'Check that it still says the same, or add it as a picture.',
  },
  labels: {
    title: 'A list’s labels became plain numbers',
    description:
      'An article counts 1, 2, 3. Check any text that refers to an item, such as “(b)” or “3.1”.',
  },
  mergedCells: {
    title: 'A table’s merged cells were split',
    description: 'Fill in the empty cells, and give each column one heading in the first row.',
  },
  nestedTable: {
    title: 'A table with a table inside it became paragraphs',
    description: 'To keep it as a table, take the inner one out and paste it again.',
  },
  cellLink: {
    title: 'A table’s links became addresses',
    description:
      'A cell holds plain text, so each address follows its words. For a link that readers can press, put it under the table.',
  },
  cellList: {
    title: 'A table’s lists were put on one line',
    description: 'A cell holds plain text, so each item follows its bullet or number.',
  },
}

export function noticesFor({ pictures, changes }: Pasted): Notice[] {
  const leftOut = {
    title: `${pictures === 1 ? 'A picture was' : `${pictures} pictures were`} left out`,
    description: 'Copy and paste each picture by itself, or drag its file into the text.',
  }
  return [...(pictures > 0 ? [leftOut] : []), ...changes.map((change) => NOTICES[change])]
}
