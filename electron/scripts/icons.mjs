// Renders the icon files from icon.svg. They are committed, so packaging needs no converter.
import fs from 'node:fs'
import path from 'node:path'
import { Resvg } from '@resvg/resvg-js'
import png2icons from 'png2icons'
import { projectRoot, exitWithError } from './process.mjs'

const resourcesDirectory = path.join(projectRoot, 'electron', 'resources')
const source = fs.readFileSync(path.join(resourcesDirectory, 'icon.svg'), 'utf8')
// macOS expects the tile to fill 824 of 1024 pixels; ours fills 960.
const insetSource = source.replace('viewBox="0 0 1024 1024"', 'viewBox="-84 -84 1192 1192"')

/**
 * @param {string} svg
 * @param {number} size
 */
const renderPng = (svg, size) => new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng()

const icons = {
  'icon.png': renderPng(source, 512),
  'icon.ico': png2icons.createICO(renderPng(source, 1024), png2icons.BICUBIC, 0, false, true),
  'icon.icns': png2icons.createICNS(renderPng(insetSource, 1024), png2icons.BICUBIC, 0),
}
for (const [name, bytes] of Object.entries(icons))
  fs.writeFileSync(
    path.join(resourcesDirectory, name),
    bytes ?? exitWithError(`${name} could not be generated.`),
  )
