import ts from 'typescript'

const Kind = ts.SyntaxKind

/** These mean the same in both languages, given integers that stay within 32 bits. */
const SAME = ['+', '-', '*', '%', '&', '|', '^', '<', '>', '<=', '>=']
const RENAMED: Readonly<Record<string, string>> = { '===': '==', '!==': '!=' }

const INSTEAD: Readonly<Record<string, string>> = {
  '/': 'write div(a, b), or shift for a power of two',
  '**': 'multiply, or shift for a power of two',
  '>>>': 'write (a >> n) & mask',
  '==': 'write ===',
  '!=': 'write !==',
  ',': 'write separate statements',
}

/** The C for a binary operation, or nothing if it is outside the subset. */
export function operation(operator: string, left: string, right: string): string | undefined {
  // JavaScript uses only the low five bits of a shift's count. Arm uses eight.
  if (operator === '<<' || operator === '>>') return `(${left} ${operator} (${right} & 31))`
  const spelled = SAME.includes(operator) ? operator : RENAMED[operator]
  return spelled && `(${left} ${spelled} ${right})`
}

export function adviceFor(operator: string): string {
  return INSTEAD[operator] ?? 'use if, with integer arithmetic and comparisons'
}

export function isAssignment(
  node: ts.Node,
): node is ts.AssignmentExpression<ts.AssignmentOperatorToken> {
  if (!ts.isBinaryExpression(node)) return false
  const { kind } = node.operatorToken
  return kind >= Kind.FirstAssignment && kind <= Kind.LastAssignment
}

export function isStep(
  node: ts.Node,
): node is ts.PrefixUnaryExpression | ts.PostfixUnaryExpression {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return false
  return node.operator === Kind.PlusPlusToken || node.operator === Kind.MinusMinusToken
}

export function mayHaveEffects(node: ts.Node): boolean {
  if (ts.isCallExpression(node) || ts.isNewExpression(node) || isStep(node)) return true
  return ts.forEachChild(node, mayHaveEffects) ?? false
}

/** Bitwise operators and Math.imul take their operands modulo 2^32, so those may be unsigned. */
export function isTakenAsBits({ parent }: ts.Node): boolean {
  if (ts.isCallExpression(parent)) return parent.expression.getText() === 'Math.imul'
  return ts.isBinaryExpression(parent) && /^[&|^]=?$/.test(parent.operatorToken.getText())
}
