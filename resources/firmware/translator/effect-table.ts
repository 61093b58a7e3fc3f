import ts from 'typescript'
import type { EffectDefinition } from '../../../src-shared/effects/definition'
import { Lineage } from './lineage'
import { refuse } from './refusal'
import type { Unit } from './unit'

export interface BoardEffect {
  readonly id: string
  /** Functions that give the kernel the shape of `KernelEffect`. */
  readonly adapters: string
  readonly tableEntry: string
}

function findKernelClass(unit: Unit, node: ts.Node): ts.ClassDeclaration | undefined {
  if (ts.isPropertyAssignment(node) && node.name.getText() === 'kernel') {
    const declaration = unit.declarationOf(node.initializer)
    if (declaration && ts.isClassDeclaration(declaration)) return declaration
  }
  return ts.forEachChild(node, (child) => findKernelClass(unit, child))
}

/** A kernel may leave out the trailing parameters that it has no use for. */
function passed(callee: ts.SignatureDeclaration | undefined, offered: readonly string[]): string[] {
  return offered.slice(0, callee?.parameters.length ?? 0)
}

/** Nothing for an effect that says it cannot run on a board. */
export function boardEffectOf(unit: Unit, source: ts.SourceFile): BoardEffect | undefined {
  const kernel = findKernelClass(unit, source)
  if (!kernel) refuse(source, 'no kernel was found', 'write `kernel: YourClass` in defineEffect')
  const {
    id,
    drawsSpots = false,
    studioOnly,
  } = unit.values.exportsOf(source).default as EffectDefinition
  if (studioOnly) return undefined

  const name = unit.reach(kernel)
  const lineage = new Lineage(unit, kernel)
  const constructor = lineage.constructorAt(0)
  const methodCall = (method: string, offered: readonly string[]): string => {
    const found = lineage.methods.find((each) => each.name.getText() === method)
    return found ? `${name}_${method}(${['self', ...passed(found, offered)].join(', ')});` : ''
  }

  const params = constructor?.parameters[1]
  const fields = (params && unit.paramStructs.get(unit.typeAt(params).slice(0, -2))) ?? []
  const arrayParams = fields.reduce((bits, { type }, at) => bits | (+type.endsWith('*') << at), 0)
  const creation = passed(constructor, ['stage', 'params', 'seed']).join(', ')
  return {
    id,
    adapters: [
      `static void *${name}_create_(KStage *stage, void *params, int32_t seed) { return ${name}_new(${creation}); }`,
      `static void ${name}_tick_(void *self, int32_t step, KInputs *inputs) { ${methodCall('tick', ['step', 'inputs'])} }`,
      `static void ${name}_draw_(void *self, KCanvas *canvas) { ${methodCall('draw', ['canvas'])} }`,
      `static void ${name}_configure_(void *self) { ${methodCall('configure', [])} }`,
    ].join('\n'),
    tableEntry: `  {${name}_create_, ${name}_tick_, ${name}_draw_, ${name}_configure_, ${arrayParams}, ${drawsSpots}}, // ${id}`,
  }
}
