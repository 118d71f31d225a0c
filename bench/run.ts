import { availableParallelism, cpus } from 'node:os'
import { busy } from './busy'
import type { Finding } from './finding'
import { load } from './load'
import { memory } from './memory'
import { pages } from './pages'
import { pictures } from './pictures'
import { publish } from './publish'
import { scale } from './scale'
import { throughput } from './throughput'
import { visitors } from './visitors'

const parts: Record<string, () => Promise<Finding[]>> = {
  throughput,
  pictures,
  publish,
  scale,
  visitors,
  memory,
  busy,
  load,
  pages,
}

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(parts, name))
if (unknown) {
  console.error(`"${unknown}" is not a part. There are: ${Object.keys(parts).join(', ')}.`)
  process.exit(1)
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`)
console.log('| Measure | Result | Target | Holds |\n|---|---|---|---|')
let allHold = true
for (const [name, part] of Object.entries(parts)) {
  if (asked.length > 0 && !asked.includes(name)) continue
  for (const { measure, result, target, holds } of await part()) {
    console.log(`| ${measure} | ${result} | ${target} | ${holds ? 'yes' : 'NO'} |`)
    allHold &&= holds
  }
}
process.exit(allHold ? 0 : 1)
