// The Studio's Word reader alone, in a blank page, where it crops pictures on a canvas.
import { build } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { markedPicture, showsMark, squaresOf } from '@/convert/testing/marked-picture'
import { paragraph, VIEWS, wordFile } from '@/convert/testing/word-file'
import type { readFile } from '@/studio/writing/from-file/read-file'
import { launchBrowser } from '../support/browser'

declare const reader: { readFile: typeof readFile }

test('the Studio has only what Word showed of each picture to upload', async () => {
  const { outputFiles } = await build({
    entryPoints: ['studio/writing/from-file/read-file.ts'],
    bundle: true,
    write: false,
    globalName: 'reader',
  })
  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.addScriptTag({ content: outputFiles[0]!.text })

  const body = VIEWS.map(([, content]) => paragraph(content)).join('')
  const originals = {
    png: await markedPicture().png().toBuffer(),
    jpeg: await markedPicture().withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  }
  for (const [ending, bytes] of Object.entries(originals)) {
    const file = await wordFile(body, {}, { bytes, ending })
    const drawn = await page.evaluate(
      async (file) => {
        const { pictures } = await reader.readFile(new File([new Uint8Array(file)], 'a.docx'))
        return Promise.all(
          [...pictures.values()].map(async (it) => [...new Uint8Array(await it.arrayBuffer())]),
        )
      },
      [...file],
    )
    const pictures = drawn.map((each) => Buffer.from(each))
    expect(await Promise.all(pictures.map(squaresOf))).toEqual(
      VIEWS.map(([, , squares]) => squares),
    )
    expect(await Promise.all(pictures.map(showsMark))).not.toContain(true)
  }
})
