import ts from 'typescript'
import { constantReference, integerLiteral, isModuleLevel } from './constants'
import { isKept } from './kept'
import { adviceFor, isAssignment, isStep, isTakenAsBits, mayHaveEffects } from './operators'
import { operation } from './operators'
import { refuse, refuseSyntax } from './refusal'
import { cIdentifier, declare, ELEMENTS, type Unit } from './unit'

/** Each is in `kernel_runtime.h`. */
const MATH: Readonly<Record<string, { readonly name: string; readonly operands: number }>> = {
  imul: { name: 'kernel_multiply', operands: 2 },
  min: { name: 'kernel_min', operands: 2 },
  max: { name: 'kernel_max', operands: 2 },
  abs: { name: 'kernel_abs', operands: 1 },
}

const MATH_INSTEAD: Readonly<Record<string, string>> = {
  sin: 'use sine from kernel/trig',
  cos: 'use cosine from kernel/trig',
  random: 'use Random from kernel/random',
  sqrt: 'use squareRoot from kernel/int',
  floor: 'use div, or >>',
  round: 'add half the divisor, then use div or >>',
  min: 'give it two operands',
  max: 'give it two operands',
}

/** Translates the expressions of one function. */
export class Expressions {
  private temporaries = 0

  constructor(
    private readonly unit: Unit,
    private readonly mayAllocate: boolean,
  ) {}

  /** An expression whose value is not used. Only here may it be an assignment. */
  effect(node: ts.Expression): string {
    if (isAssignment(node)) return this.assignment(node)
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.CommaToken) {
      return `${this.effect(node.left)}, ${this.effect(node.right)}`
    }
    return this.value(node)
  }

  value(node: ts.Expression): string {
    if (ts.isNumericLiteral(node)) {
      const value = Number(node.text)
      const asBits = Number.isInteger(value) && isTakenAsBits(node)
      return integerLiteral(asBits ? value | 0 : value, node)
    }
    if (node.kind === ts.SyntaxKind.TrueKeyword) return 'true'
    if (node.kind === ts.SyntaxKind.FalseKeyword) return 'false'
    if (node.kind === ts.SyntaxKind.ThisKeyword) return 'self'
    if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node)) {
      return this.value(node.expression)
    }
    if (ts.isIdentifier(node)) return this.identifier(node)
    if (ts.isPropertyAccessExpression(node)) return this.property(node)
    if (ts.isElementAccessExpression(node)) {
      return this.inOrder([node.expression, node.argumentExpression], ([array, index]) => {
        return `${array}[${index}]`
      })
    }
    if (isStep(node)) {
      const [operator, place] = [ts.tokenToString(node.operator), this.place(node.operand)]
      return ts.isPrefixUnaryExpression(node) ? `(${operator}${place})` : `(${place}${operator})`
    }
    if (ts.isPrefixUnaryExpression(node)) {
      return `(${ts.tokenToString(node.operator)}${this.value(node.operand)})`
    }
    if (ts.isBinaryExpression(node)) return this.binary(node)
    if (ts.isConditionalExpression(node)) {
      const [test, yes, no] = [node.condition, node.whenTrue, node.whenFalse].map(this.value, this)
      return `(${test} ? ${yes} : ${no})`
    }
    if (ts.isCallExpression(node)) return this.call(node)
    if (ts.isNewExpression(node)) return this.allocation(node)
    if (ts.isFunctionLike(node)) refuseSyntax(node, 'write a method or a top-level function')
    return refuseSyntax(node, 'use integers, typed arrays and classes; prepare the rest as a table')
  }

  /** JavaScript works from left to right and C in any order, so effects are spelled out. */
  inOrder(nodes: readonly ts.Expression[], use: (operands: string[]) => string): string {
    const operands = nodes.map(this.value, this)
    if (nodes.length < 2 || !nodes.some(mayHaveEffects)) return use(operands)
    const names = nodes.map(() => this.temporary())
    const steps = nodes.map((node, at) => {
      return `${declare(this.unit.typeAt(node), names[at])} = ${operands[at]};`
    })
    return `({ ${steps.join(' ')} ${use(names)}; })`
  }

  private temporary(): string {
    return `t${this.temporaries++}_`
  }

  private identifier(node: ts.Identifier): string {
    const declaration = this.unit.declarationOf(node)
    if (declaration && !declaration.getSourceFile().isDeclarationFile) {
      if (isModuleLevel(declaration)) return constantReference(this.unit, declaration)
      if (ts.isVariableDeclaration(declaration) || ts.isParameter(declaration)) {
        return cIdentifier(node.text)
      }
    }
    return refuseSyntax(
      node,
      'use a local, a parameter, a field or a constant; count steps for time',
    )
  }

  private property(node: ts.PropertyAccessExpression): string {
    const declaration = this.unit.declarationOf(node.name)
    if (declaration && ts.isEnumMember(declaration)) {
      return integerLiteral(Number(this.unit.checker.getConstantValue(declaration)), node)
    }
    if (this.elementType(node.expression)) {
      if (node.name.text !== 'length') refuseSyntax(node, 'an array has only length and fill')
      return `kernel_length(${this.value(node.expression)})`
    }
    return `${this.value(node.expression)}->${cIdentifier(node.name.text)}`
  }

  private elementType(node: ts.Expression): string | undefined {
    const type = this.unit.typeAt(node)
    return Object.values(ELEMENTS).find((element) => type === `${element} *`)
  }

  private binary(node: ts.BinaryExpression): string {
    if (isAssignment(node)) refuseSyntax(node, 'make the assignment a statement of its own')
    const operator = node.operatorToken.getText()
    if (operator === '&&' || operator === '||') {
      if (this.unit.typeAt(node) !== 'bool') refuseSyntax(node, 'compare numbers first: a !== 0')
      return `(${this.value(node.left)} ${operator} ${this.value(node.right)})`
    }
    return this.inOrder([node.left, node.right], ([left, right]) => {
      return operation(operator, left, right) ?? refuseSyntax(node, adviceFor(operator))
    })
  }

  /** Something that can be assigned to. */
  private place(node: ts.Expression): string {
    if (!ts.isElementAccessExpression(node)) return this.value(node)
    this.requireWritable(node.expression)
    const address = this.inOrder([node.expression, node.argumentExpression], ([array, index]) => {
      return `&${array}[${index}]`
    })
    return `(*${address})`
  }

  private requireWritable(array: ts.Expression): void {
    const declaration = this.unit.declarationOf(array)
    if (declaration && isModuleLevel(declaration)) {
      refuse(array, 'a constant table lies in flash', 'write to an array that is a class field')
    }
  }

  private assignment(node: ts.BinaryExpression): string {
    const operator = node.operatorToken.getText().slice(0, -1)
    const [place, value] = [this.place(node.left), this.value(node.right)]
    const combine = (old: string, operand: string): string =>
      operator === ''
        ? operand
        : (operation(operator, old, operand) ?? refuseSyntax(node, adviceFor(operator)))
    if (!mayHaveEffects(node)) return `${place} = ${combine(place, value)}`

    // The place is found, and its old value read, before the right side runs.
    const [pointer, old] = [this.temporary(), this.temporary()]
    const read = operator === '' ? '' : `int32_t ${old} = *${pointer}; `
    return `({ __auto_type ${pointer} = &${place}; ${read}*${pointer} = ${combine(old, value)}; })`
  }

  private call(node: ts.CallExpression): string {
    const { expression: callee, arguments: operands } = node
    const invoke = (name: string, all: readonly ts.Expression[]): string =>
      this.inOrder(all, (values) => `${name}(${values.join(', ')})`)

    const declaration = this.unit.declarationOf(
      ts.isPropertyAccessExpression(callee) ? callee.name : callee,
    )
    if (declaration && ts.isFunctionDeclaration(declaration) && declaration.body) {
      return invoke(isDiv(declaration) ? 'kernel_divide' : this.unit.reach(declaration), operands)
    }
    if (!ts.isPropertyAccessExpression(callee)) {
      refuseSyntax(node, 'call a method, or a function declared with `function`')
    }

    const { expression: owner, name } = callee
    if (owner.kind === ts.SyntaxKind.SuperKeyword) {
      refuse(
        node,
        'an override hides the method that it overrides',
        'give the shared part a name of its own',
      )
    }
    if (owner.getText() === 'Math') {
      if (MATH[name.text]?.operands === operands.length)
        return invoke(MATH[name.text].name, operands)
      refuseSyntax(node, MATH_INSTEAD[name.text] ?? 'use the kernel library, or a constant table')
    }
    if (
      declaration &&
      ts.isMethodDeclaration(declaration) &&
      !declaration.getSourceFile().isDeclarationFile
    ) {
      const ownerName = this.unit.typeAt(owner).slice(0, -2)
      // An override may leave out trailing parameters.
      const taken = 1 + this.methodOf(owner, name.text).parameters.length
      return this.inOrder([owner, ...operands], (values) => {
        return `${ownerName}_${name.text}(${values.slice(0, taken).join(', ')})`
      })
    }
    if (name.text === 'fill' && operands.length === 1 && this.elementType(owner)) {
      this.requireWritable(owner)
      return invoke('KERNEL_FILL', [owner, ...operands])
    }
    return refuseSyntax(node, 'write a loop; count steps for time')
  }

  private methodOf(owner: ts.Expression, name: string): ts.MethodDeclaration {
    const type = this.unit.resolved(this.unit.checker.getTypeAtLocation(owner))
    return type.getProperty(name)?.valueDeclaration as ts.MethodDeclaration
  }

  private allocation(node: ts.NewExpression): string {
    if (!this.mayAllocate) {
      refuse(node, 'memory is allocated in constructors only', 'make it a field, and reuse it')
    }
    if (!isKept(node)) {
      refuse(node, 'a board never frees this, and export cannot count it', 'keep it in a field')
    }
    const operands = node.arguments ?? []
    const element = this.elementType(node)
    if (!element) {
      const name = this.unit.typeAt(node).slice(0, -2)
      return this.inOrder(operands, (values) => `${name}_new(${values.join(', ')})`)
    }
    if (operands.length !== 1 || this.unit.typeAt(operands[0]) !== 'int32_t') {
      refuseSyntax(node, 'give the array a length, or make it a module-level constant table')
    }
    return `((${element} *)kernel_array(${this.value(operands[0])}, sizeof(${element})))`
  }
}

/** The one function that cannot be written in the subset. */
export function isDiv(declaration: ts.FunctionDeclaration): boolean {
  const { fileName } = declaration.getSourceFile()
  return declaration.name?.text === 'div' && fileName.endsWith('/kernel/int.ts')
}
