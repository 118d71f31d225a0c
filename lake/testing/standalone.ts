// A lake in a process of its own, for tests that kill it. Prints its address and the host's token.
import { serve } from './serve'

const [directory = '', query = '', image = '', scrub = ''] = process.argv.slice(2)
void serve(directory, { query, image, scrub }).then(({ url, lake }) =>
  console.log(JSON.stringify({ url, token: lake.tokens.host })),
)
