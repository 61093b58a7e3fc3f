import { fileURLToPath } from 'node:url'

/** This file is two folders below the package root, in the sources and in the build alike. */
const packageRoot = new URL('../..', import.meta.url)

/** The absolute path of something that ships in the package, such as `resources/examples`. */
export function packagePath(relativePath: string): string {
  return fileURLToPath(new URL(relativePath, packageRoot))
}
