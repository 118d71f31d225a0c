import type { ComponentType } from 'react'
import { definePlugin, type Plugin } from 'sanity'

/** A plugin that applies a `createGlobalStyle` component to the whole Studio. */
export function globalStylePlugin(name: string, Style: ComponentType): Plugin {
  return definePlugin({
    name,
    studio: {
      components: {
        layout: (props) => (
          <>
            <Style />
            {props.renderDefault(props)}
          </>
        ),
      },
    },
  })
}
