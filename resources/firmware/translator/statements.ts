import ts from 'typescript'
import type { Expressions } from './expressions'
import { refuseSyntax } from './refusal'
import { cIdentifier, declare, type Unit } from './unit'

/** Translates the statements of one function. */
export class Statements {
  constructor(
    private readonly unit: Unit,
    private readonly expressions: Expressions,
  ) {}

  block(statements: readonly ts.Statement[]): string {
    const lines = statements.flatMap((statement) => this.statement(statement).split('\n'))
    return ['{', ...lines.map((line) => `  ${line}`), '}'].join('\n')
  }

  private body(node: ts.Statement): string {
    return this.block(ts.isBlock(node) ? node.statements : [node])
  }

  private statement(node: ts.Statement): string {
    const { expressions } = this
    if (ts.isBlock(node)) return this.block(node.statements)
    if (ts.isExpressionStatement(node)) return `${expressions.effect(node.expression)};`
    if (ts.isVariableStatement(node)) return this.variables(node.declarationList)
    if (ts.isReturnStatement(node)) {
      return node.expression ? `return ${expressions.value(node.expression)};` : 'return;'
    }
    if (ts.isBreakStatement(node) && !node.label) return 'break;'
    if (ts.isContinueStatement(node) && !node.label) return 'continue;'
    if (ts.isIfStatement(node)) {
      const first = `if (${expressions.value(node.expression)}) ${this.body(node.thenStatement)}`
      return node.elseStatement ? `${first} else ${this.body(node.elseStatement)}` : first
    }
    if (ts.isWhileStatement(node)) {
      return `while (${expressions.value(node.expression)}) ${this.body(node.statement)}`
    }
    if (ts.isDoStatement(node)) {
      return `do ${this.body(node.statement)} while (${expressions.value(node.expression)});`
    }
    if (ts.isForStatement(node)) return this.forLoop(node)
    if (ts.isSwitchStatement(node)) return this.switchOn(node)
    if (ts.isForOfStatement(node)) refuseSyntax(node, 'count an index from 0 to the length')
    return refuseSyntax(node, 'use const, let, if, switch, for, while and return')
  }

  private variables(list: ts.VariableDeclarationList): string {
    if (!(list.flags & ts.NodeFlags.BlockScoped)) refuseSyntax(list, 'write const or let')
    return list.declarations
      .map((declaration) => {
        const { name, initializer } = declaration
        if (!ts.isIdentifier(name)) refuseSyntax(declaration, 'give each value its own const')
        const value = initializer ? this.expressions.value(initializer) : '0'
        return `${declare(this.unit.typeAt(name), cIdentifier(name.text))} = ${value};`
      })
      .join(' ')
  }

  private forLoop({ initializer, condition, incrementor, statement }: ts.ForStatement): string {
    const { expressions } = this
    let start = ''
    if (initializer && ts.isVariableDeclarationList(initializer))
      start = this.variables(initializer)
    else if (initializer) start = `${expressions.effect(initializer)};`
    const test = condition ? expressions.value(condition) : ''
    const step = incrementor ? expressions.effect(incrementor) : ''
    return `{ ${start} for (; ${test}; ${step}) ${this.body(statement)} }`
  }

  private switchOn({ expression, caseBlock }: ts.SwitchStatement): string {
    const clauses = caseBlock.clauses.map((clause) => {
      if (ts.isDefaultClause(clause)) return `default: ${this.block(clause.statements)}`
      const label = this.expressions.value(clause.expression)
      if (/[a-z]/.test(label)) refuseSyntax(clause, 'label a case with a constant, or use if')
      return `case ${label}: ${this.block(clause.statements)}`
    })
    return `switch (${this.expressions.value(expression)}) {\n${clauses.join('\n')}\n}`
  }
}
