// Sanity marks these names as internal, and has no public ones for their jobs. Writers need them to
// publish, unpublish, see what blocks publishing, and open the panes that are not lists or forms.
// Tests: tests/studio/writing-publishing.test.ts, writing-structure.test.ts, writing-text.test.ts.
import type { ComponentBuilder, StructureBuilder, UserComponent } from 'sanity/structure'

export { useDocumentOperation, useEditState, useValidationStatus } from 'sanity'

export function componentPane(S: StructureBuilder, component: UserComponent): ComponentBuilder {
  return S.component(component)
}
