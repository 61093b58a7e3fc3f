import ts from 'typescript'
import { Expressions } from './expressions'
import { Lineage } from './lineage'
import { refuse, refuseSyntax } from './refusal'
import { Statements } from './statements'
import { cIdentifier, declare, hasModifier, isAbstract, type Unit } from './unit'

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

function namesOf(node: Callable | undefined): string[] {
  return (node?.parameters ?? []).map((each) => cIdentifier(each.name.getText()))
}

function superArguments(statement: ts.Statement | undefined): readonly ts.Expression[] | undefined {
  const call = statement && ts.isExpressionStatement(statement) && statement.expression
  const isSuper = call && ts.isCallExpression(call) && call.expression.getText() === 'super'
  return isSuper ? call.arguments : undefined
}

/** `NAME_init` sets up an object. `NAME_init1` and so on do what its bases' constructors do. */
function initialiser(unit: Unit, lineage: Lineage, level: number, name: string): CFunction {
  const { members } = lineage.classes[level]
  const written = members.find(ts.isConstructorDeclaration)
  const expressions = new Expressions(unit, true)
  const statements = [...(written?.body?.statements ?? [])]
  const lines: string[] = []
  if (level + 1 < lineage.classes.length) {
    const call = (values: string[]): string =>
      `${name}_init${level + 1}(${['self', ...values].join(', ')})`
    const operands = superArguments(statements.shift())
    if (written && !operands) refuseSyntax(written, 'call super first')
    const passed = namesOf(lineage.constructorAt(level))
    lines.push(operands ? expressions.inOrder(operands, call) : call(passed))
  }
  for (const { name: field, initializer } of members.filter(ts.isPropertyDeclaration)) {
    if (!initializer) continue
    lines.push(`self->${cIdentifier(field.getText())} = ${expressions.value(initializer)}`)
  }
  const parameters = [`${name} *self`, ...parametersOf(unit, lineage.constructorAt(level))]
  const body = new Statements(unit, expressions).block(statements)
  return {
    signature: signatureOf('void', `${name}_init${level || ''}`, parameters),
    body: `{\n${lines.map((line) => `  ${line};\n`).join('')}${body}\n}`,
    isSetUp: true,
  }
}

function allocator(unit: Unit, written: Callable | undefined, name: string): CFunction {
  return {
    signature: signatureOf(`${name} *`, `${name}_new`, parametersOf(unit, written)),
    body: `{
  ${name} *self = kernel_allocate(sizeof *self);
  ${name}_init(${['self', ...namesOf(written)].join(', ')});
  return self;
}`,
    isSetUp: true,
  }
}

export function translateClass(unit: Unit, node: ts.ClassDeclaration, name: string): CClass {
  const lineage = new Lineage(unit, node)
  const fields = new Map<string, string>()
  for (const member of lineage.classes.toReversed().flatMap(({ members }) => [...members])) {
    if (isAbstract(member)) continue
    if (member.name && !ts.isIdentifier(member.name))
      refuseSyntax(member, 'use a plain name, with `private` if need be')
    if (ts.isMethodDeclaration(member) && /^(new|init\d*)$/.test(member.name.getText())) {
      refuse(member, "the board's constructors have this name", 'choose another')
    }
    if (ts.isPropertyDeclaration(member) && !hasModifier(member, ts.ModifierFlags.Static)) {
      const field = cIdentifier(member.name.getText())
      if (fields.has(field)) refuseSyntax(member, 'use the inherited field, or another name')
      fields.set(field, `  ${declare(unit.typeAt(member), field)};\n`)
    } else if (!ts.isConstructorDeclaration(member) && !ts.isMethodDeclaration(member)) {
      refuseSyntax(member, 'write a field, a method or a module-level constant')
    }
  }
  const functions = [
    ...lineage.classes.map((_, level) => initialiser(unit, lineage, level, name)),
    allocator(unit, lineage.constructorAt(0), name),
    ...lineage.methods.map((method) =>
      translateFunction(unit, method, `${name}_${method.name.getText()}`, [`${name} *self`]),
    ),
  ]
  return { struct: `struct ${name} {\n${[...fields.values()].join('')}};`, functions }
}
