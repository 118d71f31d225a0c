// The fields of each block in model/rich-text/blocks.ts.
import {
  CodeBlockIcon,
  CommentIcon,
  ImageIcon,
  InfoOutlineIcon,
  OlistIcon,
  PlayIcon,
  RemoveIcon,
  ThLargeIcon,
} from '@sanity/icons'
import { defineArrayMember, defineField, defineType, type ObjectDefinition } from 'sanity'
import { blockTypeNames, type BlockType } from '@/model/rich-text/blocks'
import { httpsUrl, videoEmbed } from '@/model/rich-text/embeds'
import { altField } from './fields'
import { cellLink, cellMark, footnote, innerTextMembers } from './marks'
import { button, file, logos, people, questions, quotation } from './page-blocks'
import { warnIfStill } from './still-picture'

const image = defineArrayMember({
  type: 'image',
  title: 'Picture',
  icon: ImageIcon,
  options: { hotspot: true },
  validation: warnIfStill,
  fields: [altField(), defineField({ name: 'caption', type: 'string' })],
  preview: {
    select: { caption: 'caption', alt: 'alt', asset: 'asset', crop: 'crop' },
    prepare: ({ caption, alt, asset, crop }) => ({
      title: caption || alt || 'Picture',
      media: asset && { _type: 'image', asset, crop },
    }),
  },
})

const callout = defineType({
  name: 'callout',
  type: 'object',
  icon: InfoOutlineIcon,
  fields: [
    defineField({
      name: 'tone',
      title: 'Kind',
      type: 'string',
      initialValue: 'note',
      options: { list: ['note', 'tip', 'warning'], layout: 'radio', direction: 'horizontal' },
    }),
    defineField({ name: 'content', title: 'Text', type: 'array', of: innerTextMembers }),
  ],
  preview: { select: { title: 'content', subtitle: 'tone' } },
})

const table = defineType({
  name: 'table',
  type: 'object',
  icon: ThLargeIcon,
  options: { modal: { type: 'dialog', width: 2 } },
  fields: [
    defineField({
      name: 'rows',
      title: 'Cells',
      description: 'The first row holds the headings. You can paste cells from a spreadsheet.',
      type: 'array',
      of: [
        defineArrayMember({
          name: 'tableRow',
          title: 'Row',
          type: 'object',
          fields: [
            defineField({ name: 'cells', type: 'array', of: [{ type: 'string' }] }),
            defineField({ name: 'links', type: 'array', of: [cellLink] }),
            defineField({ name: 'marks', type: 'array', of: [cellMark] }),
          ],
        }),
      ],
    }),
    defineField({ name: 'caption', type: 'string' }),
  ],
  preview: {
    select: { caption: 'caption' },
    prepare: ({ caption }) => ({ title: caption || 'Table' }),
  },
})

const code = defineType({
  name: 'code',
  title: 'Code block',
  type: 'object',
  icon: CodeBlockIcon,
  fields: [
    defineField({ name: 'code', type: 'text', rows: 10 }),
    defineField({
      name: 'language',
      description: 'Such as “powershell”, “python” or “http”. The code is then shown in color.',
      type: 'string',
    }),
  ],
  preview: { select: { title: 'code', subtitle: 'language' } },
})

const video = defineType({
  name: 'video',
  type: 'object',
  icon: PlayIcon,
  fields: [
    defineField({
      name: 'url',
      title: 'URL',
      description: 'Paste the URL of a video or playlist on YouTube or Vimeo.',
      type: 'string',
      validation: (rule) =>
        rule.custom((url) =>
          videoEmbed(url)
            ? true
            : 'Open the video on YouTube or Vimeo, and paste its whole URL here.',
        ),
    }),
    defineField({
      name: 'title',
      description: 'Readers see this until they choose to load the video.',
      type: 'string',
      validation: (rule) => rule.required().warning('Say what the video is about.'),
    }),
  ],
  preview: {
    select: { title: 'title', url: 'url' },
    prepare: ({ title, url }) => ({ title: title || 'Video without a title', subtitle: url }),
  },
})

const socialPost = defineType({
  name: 'socialPost',
  title: 'Social post',
  type: 'object',
  icon: CommentIcon,
  fields: [
    defineField({
      name: 'url',
      title: 'URL',
      description:
        'Readers can load a post from X, LinkedIn, Mastodon or Bluesky in place. For Bluesky, paste the code from the post’s “Embed post” menu. Any other URL gets a link.',
      type: 'string',
      validation: (rule) =>
        rule.custom((url) =>
          httpsUrl(url) ? true : 'Paste the post’s whole URL, starting with https://.',
        ),
    }),
    defineField({
      name: 'text',
      title: 'Text of the post',
      description: 'Shown at once, and stays if the post is deleted.',
      type: 'text',
      rows: 4,
      validation: (rule) => rule.required().warning('Paste the words of the post.'),
    }),
    defineField({ name: 'author', title: 'Who posted it', type: 'string' }),
  ],
  preview: {
    select: { text: 'text', author: 'author', url: 'url' },
    prepare: ({ text, author, url }) => ({ title: text || 'Social post', subtitle: author || url }),
  },
})

const numbering = defineType({
  name: 'numbering',
  type: 'object',
  icon: OlistIcon,
  fields: [
    defineField({
      name: 'start',
      title: 'Number of the next item',
      description: 'Leave this empty to continue from the numbered list above.',
      type: 'number',
      validation: (rule) =>
        rule.custom((start) =>
          start === undefined || Number.isSafeInteger(start) ? true : 'Give a whole number.',
        ),
    }),
  ],
  preview: {
    select: { start: 'start' },
    prepare: ({ start }) => ({
      title: typeof start === 'number' ? `Numbering starts at ${start}` : 'Numbering continues',
    }),
  },
})

const divider = defineType({
  name: 'divider',
  type: 'object',
  icon: RemoveIcon,
  description: 'A line across the text, where its subject changes. It has nothing to fill in.',
  // Sanity takes no object without a field.
  fields: [defineField({ name: 'unused', type: 'boolean', hidden: true })],
  preview: { prepare: () => ({ title: 'Divider' }) },
})

// Pictures and files are Sanity's own types, so they need no definition of ours.
const definitions: Record<Exclude<BlockType, 'image' | 'file'>, ObjectDefinition> = {
  callout,
  table,
  button,
  quotation,
  questions,
  people,
  logos,
  code,
  video,
  socialPost,
  numbering,
  divider,
}

export const blockDefinitions = [...Object.values(definitions), footnote]

export const blockMembers = blockTypeNames.map((type) =>
  type === 'image' || type === 'file' ? { image, file }[type] : defineArrayMember({ type }),
)
