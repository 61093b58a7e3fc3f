import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { constantReference, tableDefinition } from './constants'
import { translateClass, translateFunction, type CFunction } from './declarations'
import { boardEffectOf, type BoardEffect } from './effect-table'
import { isDiv } from './expressions'
import { cIdentifier, declare, Unit, type Translatable } from './unit'

const SHARED = fileURLToPath(new URL('../../../src-shared', import.meta.url))
const NOTICE = '// Translated from src-shared. Change the TypeScript, not this.'

/** gcc's warnings about things that are harmless in translated code, which tsc has checked. */
const QUIET = ['unused-parameter', 'unused-function', 'unused-variable', 'unused-but-set-variable']
  .concat(['implicit-fallthrough', 'return-type', 'type-limits', 'array-bounds'])
  .map((warning) => `#pragma GCC diagnostic ignored "-W${warning}"`)

export interface Translation {
  /** `kernels.h`: all that `src-shared/kernel` exports, for the hand-written player. */
  readonly header: string
  /** `kernels.c` */
  readonly source: string
  /** In the order of `kernel_effects`. */
  readonly effectIds: readonly string[]
}

export function effectFiles(): string[] {
  return ts.sys.readDirectory(join(SHARED, 'effects'), ['.effect.ts']).sort()
}

function isExported(node: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export) !== 0
}

/** Reaches a library file's exported functions and classes, and names its numbers for C. */
function reachExports(unit: Unit, source: ts.SourceFile): string[] {
  return source.statements.flatMap((node) => {
    if (ts.isClassDeclaration(node) || (ts.isFunctionDeclaration(node) && !isDiv(node))) {
      if (isExported(node)) unit.reach(node)
    }
    if (ts.isEnumDeclaration(node) && isExported(node)) {
      return node.members.map((member) => {
        const value = unit.checker.getConstantValue(member)
        return `#define K${node.name.text}_${member.name.getText()} ${value}`
      })
    }
    if (!ts.isVariableStatement(node)) return []
    return node.declarationList.declarations
      .filter((constant) => isExported(constant) && unit.typeAt(constant) === 'int32_t')
      .map(
        (constant) => `#define K_${constant.name.getText()} ${constantReference(unit, constant)}`,
      )
  })
}

interface Parts {
  readonly typeNames: string[]
  readonly structs: string[]
  readonly tables: string[]
  readonly functions: CFunction[]
}

/** Translates declarations, and whatever they reach, that have not been done yet. */
function translateReached(unit: Unit, done: Set<Translatable>): Parts {
  const parts: Parts = { typeNames: [], structs: [], tables: [], functions: [] }
  for (const [node, name] of unit.reached) {
    if (done.has(node)) continue
    done.add(node)
    if (ts.isVariableDeclaration(node)) parts.tables.push(tableDefinition(unit, node))
    else if (ts.isFunctionDeclaration(node))
      parts.functions.push(translateFunction(unit, node, name))
    else {
      const { struct, functions } = translateClass(unit, node, name)
      parts.typeNames.push(`typedef struct ${name} ${name};`)
      parts.structs.push(struct)
      parts.functions.push(...functions)
    }
  }
  return parts
}

function paramStructs(unit: Unit): string[] {
  return [...unit.paramStructs].map(([name, fields]) => {
    const members = fields.map(
      (field) => `KERNEL_WORD ${declare(field.type, cIdentifier(field.name))};`,
    )
    return `typedef struct { ${members.join(' ')} } ${name};`
  })
}

/** The library holds the loops that every frame runs, so it is worth the flash that speed takes. */
function libraryPrototype({ signature, isSetUp }: CFunction): string {
  return `${isSetUp ? '' : 'FOR_SPEED '}${signature};`
}

function effectTable(effects: readonly BoardEffect[]): string[] {
  return [
    ...effects.map(({ adapters }) => adapters),
    `const uint32_t kernel_effect_count = ${effects.length};`,
    'const KernelEffect kernel_effects[] = {',
    ...effects.map(({ tableEntry }) => tableEntry),
    '};',
  ]
}

/** Turns the kernel library and the effects into C. Throws at the first line outside the subset. */
export function translate(effectPaths: readonly string[] = effectFiles()): Translation {
  const libraryPaths = ts.sys.readDirectory(join(SHARED, 'kernel'), ['.ts']).sort()
  const program = ts.createProgram([...libraryPaths, ...effectPaths], {
    target: ts.ScriptTarget.ES2023,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
    lib: ['lib.es2023.d.ts'],
    types: [],
    strict: true,
    paths: { '@shared/*': [join(SHARED, '*')] },
  })
  const sourcesAt = (paths: readonly string[]): ts.SourceFile[] =>
    paths.flatMap((path) => program.getSourceFile(path) ?? [])

  const unit = new Unit(program)
  const done = new Set<Translatable>()
  const defines = sourcesAt(libraryPaths).flatMap((source) => reachExports(unit, source))
  const library = translateReached(unit, done)
  const effects = sourcesAt(effectPaths)
    .flatMap((source) => boardEffectOf(unit, source) ?? [])
    .sort((a, b) => (a.id < b.id ? -1 : 1))
  const own = translateReached(unit, done)

  const header = [
    NOTICE,
    '#pragma once',
    '#include "core/kernel_runtime.h"',
    ...defines,
    ...library.typeNames,
    ...library.structs,
    ...library.functions.map(libraryPrototype),
  ]
  const source = [
    NOTICE,
    '#include "kernels.h"',
    ...QUIET,
    ...paramStructs(unit),
    ...own.typeNames,
    ...own.structs,
    ...library.tables,
    ...own.tables,
    ...own.functions.map(({ signature }) => `static ${signature};`),
    ...[...library.functions, ...own.functions].map(
      ({ signature, body }) => `${signature} ${body}`,
    ),
    ...effectTable(effects),
  ]
  return {
    header: `${header.join('\n')}\n`,
    source: `${source.join('\n')}\n`,
    effectIds: effects.map(({ id }) => id),
  }
}
