import ts from 'typescript'
import { Expressions } from './expressions'
import { refuseSyntax } from './refusal'
import { Statements } from './statements'
import { cIdentifier, declare, type Unit } from './unit'

export interface CFunction {
  readonly signature: string
  readonly body: string
  /** It runs once a scene, so it is never compiled for speed. */
  readonly isSetUp: boolean
}

export interface CClass {
  readonly struct: string
  readonly functions: readonly CFunction[]
}

type Callable = ts.FunctionDeclaration | ts.MethodDeclaration | ts.ConstructorDeclaration

function hasModifier(node: ts.Declaration, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flags) !== 0
}

function parametersOf(unit: Unit, node: Callable | undefined): string[] {
  return (node?.parameters ?? []).map((parameter) => {
    const { name, initializer, questionToken, dotDotDotToken } = parameter
    if (!ts.isIdentifier(name) || initializer || questionToken || dotDotDotToken) {
      refuseSyntax(parameter, 'write a plain parameter that is always passed')
    }
    if (hasModifier(parameter, ts.ModifierFlags.ParameterPropertyModifier)) {
      refuseSyntax(parameter, 'declare the field, and set it in the constructor')
    }
    return declare(unit.typeAt(name), cIdentifier(name.text))
  })
}

function signatureOf(result: string, name: string, parameters: readonly string[]): string {
  return `${declare(result, name)}(${parameters.join(', ') || 'void'})`
}

export function translateFunction(
  unit: Unit,
  node: ts.FunctionDeclaration | ts.MethodDeclaration,
  name: string,
  self: readonly string[] = [],
): CFunction {
  const signature = unit.checker.getSignatureFromDeclaration(node)
  const isSpecial = hasModifier(node, ts.ModifierFlags.Static | ts.ModifierFlags.Async)
  if (!signature || !node.body || node.typeParameters || node.asteriskToken || isSpecial) {
    refuseSyntax(node, 'write a plain function or method')
  }
  const result = unit.cType(signature.getReturnType(), node)
  return {
    signature: signatureOf(result, name, [...self, ...parametersOf(unit, node)]),
    body: new Statements(unit, new Expressions(unit, false)).block(node.body.statements),
    isSetUp: false,
  }
}

/** `NAME_init` sets up an object, and `NAME_new` allocates one first. */
function constructorsOf(unit: Unit, node: ts.ClassDeclaration, name: string): CFunction[] {
  const written = node.members.find(ts.isConstructorDeclaration)
  const parameters = parametersOf(unit, written)
  const expressions = new Expressions(unit, true)
  const defaults = node.members.filter(ts.isPropertyDeclaration).flatMap((field) => {
    if (!field.initializer) return []
    return `  self->${cIdentifier(field.name.getText())} = ${expressions.value(field.initializer)};\n`
  })
  const body = new Statements(unit, expressions).block(written?.body?.statements ?? [])
  const passed = (written?.parameters ?? []).map((each) => cIdentifier(each.name.getText()))
  return [
    {
      signature: signatureOf('void', `${name}_init`, [`${name} *self`, ...parameters]),
      body: `{\n${defaults.join('')}${body}\n}`,
      isSetUp: true,
    },
    {
      signature: signatureOf(`${name} *`, `${name}_new`, parameters),
      body: `{
  ${name} *self = kernel_allocate(sizeof *self);
  ${name}_init(${['self', ...passed].join(', ')});
  return self;
}`,
      isSetUp: true,
    },
  ]
}

export function translateClass(unit: Unit, node: ts.ClassDeclaration, name: string): CClass {
  const inherits = node.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
  if (inherits || node.typeParameters)
    refuseSyntax(node, 'write a plain class that holds the other')

  const fields: string[] = []
  const functions = constructorsOf(unit, node, name)
  for (const member of node.members) {
    const memberName = member.name?.getText() ?? ''
    if (ts.isMethodDeclaration(member)) {
      functions.push(translateFunction(unit, member, `${name}_${memberName}`, [`${name} *self`]))
    } else if (ts.isPropertyDeclaration(member) && !hasModifier(member, ts.ModifierFlags.Static)) {
      fields.push(`  ${declare(unit.typeAt(member), cIdentifier(memberName))};\n`)
    } else if (!ts.isConstructorDeclaration(member)) {
      refuseSyntax(member, 'write a field, a method or a module-level constant')
    }
  }
  return { struct: `struct ${name} {\n${fields.join('')}};`, functions }
}
