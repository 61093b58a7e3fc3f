import { dirname, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build, type Plugin } from 'vite'

const FOLDER = resolve('dist/benchmarks')

/** Helpers find their files beside their sources, wherever the bundle lies. */
const sourcePlaces: Plugin = {
  name: 'source-places',
  transform: (code, id) =>
    code
      .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id).href))
      .replaceAll('import.meta.dirname', JSON.stringify(dirname(id))),
}

/** Builds a group as the app is built. A test runner's import wrappers slow a kernel several times. */
export async function bundle(name: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': resolve('src-shared'), '@main': resolve('src-main') } },
    plugins: [sourcePlaces],
    build: {
      ssr: resolve(`tests/benchmarks/${name}.ts`),
      outDir: resolve(FOLDER, name),
      rolldownOptions: { output: { topLevelVar: false } },
    },
  })
  return resolve(FOLDER, name, `${name}.js`)
}
