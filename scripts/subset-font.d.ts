// The package has no types, and those on DefinitelyTyped lack the options that font.mjs uses.
declare module 'subset-font' {
  export default function subsetFont(font: Buffer, text: string, options: object): Promise<Buffer>
}
