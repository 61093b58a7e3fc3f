import ts from 'typescript'
import { refuseSyntax } from './refusal'
import type { Unit } from './unit'

export function hasModifier(node: ts.Declaration, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flags) !== 0
}

/**
 * A class and the abstract ones that it extends. C gets one flat class with its own copy of all
 * that it inherits, so every call is to a known function.
 */
export class Lineage {
  /** The class itself comes first. */
  readonly classes: readonly ts.ClassDeclaration[]

  /** Until the next lineage is made, the bases' `this` and type parameters stand for this class's. */
  constructor(unit: Unit, node: ts.ClassDeclaration) {
    if (node.typeParameters || hasModifier(node, ts.ModifierFlags.Abstract)) {
      refuseSyntax(node, 'use a plain class that extends this one')
    }
    const classes = (this.classes = [node])
    const typeOf = (at: ts.Node): ts.Type => unit.checker.getTypeAtLocation(at)
    for (const { heritageClauses } of classes) {
      const [named] = heritageClauses?.find(isExtends)?.types ?? []
      if (!named) continue
      const base = unit.declarationOf(named.expression)
      if (!base || !ts.isClassDeclaration(base) || !hasModifier(base, ts.ModifierFlags.Abstract)) {
        refuseSyntax(named, 'extend an abstract class, or hold the other in a field')
      }
      const { thisType, typeParameters = [] } = typeOf(base) as ts.InterfaceType
      if (thisType) unit.typeArguments.set(thisType, typeOf(node))
      named.typeArguments?.forEach((given, at) => {
        unit.typeArguments.set(typeParameters[at], typeOf(given))
      })
      classes.push(base)
    }
  }

  /** An override hides what it overrides. */
  get methods(): ts.MethodDeclaration[] {
    const all = this.classes.flatMap(({ members }) => members.filter(ts.isMethodDeclaration))
    return [...new Map(all.reverse().map((method) => [method.name.getText(), method])).values()]
  }

  /** The one that says which arguments `classes[level]` takes. */
  constructorAt(level: number): ts.ConstructorDeclaration | undefined {
    const members = this.classes.slice(level).flatMap((each) => [...each.members])
    return members.find(ts.isConstructorDeclaration)
  }
}

function isExtends({ token }: ts.HeritageClause): boolean {
  return token === ts.SyntaxKind.ExtendsKeyword
}
