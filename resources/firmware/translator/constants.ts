import ts from 'typescript'
import { messageOf } from '../../../src-shared/user-error'
import { refuse } from './refusal'
import { ELEMENTS, type Unit } from './unit'

export function isModuleLevel(declaration: ts.Declaration): declaration is ts.VariableDeclaration {
  return ts.isVariableDeclaration(declaration) && ts.isSourceFile(declaration.parent.parent.parent)
}

export function integerLiteral(value: number, at: ts.Node): string {
  if (!Number.isInteger(value)) {
    refuse(at, `${value} is a fraction`, 'use fixed point, such as (value * 85) >> 8 for a third')
  }
  if (value !== (value | 0)) {
    refuse(at, `${value} does not fit 32 signed bits`, 'write `value | 0` to take its bit pattern')
  }
  if (value === -(2 ** 31)) return 'INT32_MIN'
  return value < 0 ? `(${value})` : String(value)
}

function valueOf(unit: Unit, declaration: ts.VariableDeclaration): unknown {
  if (!(declaration.parent.flags & ts.NodeFlags.Const)) {
    refuse(declaration, 'a module-level variable is shared by every layer', 'make it a class field')
  }
  try {
    return unit.values.constant(declaration.getSourceFile(), declaration.name.getText())
  } catch (error) {
    return refuse(declaration, 'its module cannot be run', messageOf(error))
  }
}

/** A number stands where it is used. A table is named, and defined by `tableDefinition`. */
export function constantReference(unit: Unit, declaration: ts.VariableDeclaration): string {
  const value = valueOf(unit, declaration)
  if (typeof value === 'boolean') return String(value)
  if (typeof value === 'number') return integerLiteral(value, declaration)
  const type = unit.typeAt(declaration)
  if (!ArrayBuffer.isView(value)) {
    refuse(
      declaration,
      'a constant must be a number or a table',
      'make the object in a constructor',
    )
  }
  return `((${type})${unit.reach(declaration)}.items)`
}

/** Like every array, a table has its length in the word before its first item. */
export function tableDefinition(unit: Unit, declaration: ts.VariableDeclaration): string {
  const table = valueOf(unit, declaration) as Int32Array
  const type = `struct { int32_t length; ${ELEMENTS[table.constructor.name]} items[${table.length}]; }`
  const items = Array.from(table, (item) => integerLiteral(item, declaration)).join(', ')
  return `static const ${type} ${unit.reach(declaration)} = {${table.length}, {${items}}};`
}
