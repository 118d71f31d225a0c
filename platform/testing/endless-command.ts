// A command that holds a copy of the leads in a scratch folder until it is killed.
import { writeFileSync } from 'node:fs'
import { inScratchFolder } from '../files/scratch-folder'

const [parent = '', tidiedFolder] = process.argv.slice(2)

function work(folder: string): Promise<void> {
  writeFileSync(`${folder}/leads`, 'Jane Doe')
  console.log('working')
  return new Promise(() => setInterval(() => {}, 1000))
}

void inScratchFolder(parent, work, tidiedFolder)
