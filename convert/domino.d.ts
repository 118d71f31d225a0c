// The package declares its types under its former name.
declare module '@mixmark-io/domino' {
  const domino: { createDocument(html: string, evenIfEmpty: boolean): Document }
  export default domino
}
