// The colours of components/layout/tokens.css, for HTML and PDF that cannot load that file.
// colors.test.ts fails if the two differ.

export const light = {
  page: '#f7f5ef',
  surface: '#fffefb',
  line: '#dcd6c6',
  lineStrong: '#74858a',
  text: '#0f1f26',
  textSoft: '#45595f',
  accent: '#0a6e60',
  accentStrong: '#07544a',
  accentWash: '#dfece5',
  onAccent: '#fff',
  danger: '#a82a1c',
  caution: '#7d5200',
}

export type Palette = typeof light

export const dark: Palette = {
  page: '#0b181d',
  surface: '#12262e',
  line: '#25414b',
  lineStrong: '#7f999f',
  text: '#eceee8',
  textSoft: '#a9bdc1',
  accent: '#5fd9bc',
  accentStrong: '#98ead6',
  accentWash: '#12363a',
  onAccent: '#0f1f26',
  danger: '#ffa394',
  caution: '#eec66f',
}
