import { basename } from 'node:path'
import ts from 'typescript'
import { ModuleValues } from './module-values'
import { refuse } from './refusal'

/** The C type of each typed array's elements. */
export const ELEMENTS: Readonly<Record<string, string>> = {
  Int8Array: 'int8_t',
  Uint8Array: 'uint8_t',
  Int16Array: 'int16_t',
  Uint16Array: 'uint16_t',
  Int32Array: 'int32_t',
}

export type Translatable = ts.FunctionDeclaration | ts.ClassDeclaration | ts.VariableDeclaration

export interface ParamField {
  readonly name: string
  readonly type: string
}

/** One translation: what has been reached so far, and the C names and types given to it. */
export class Unit {
  readonly checker: ts.TypeChecker
  readonly values: ModuleValues
  /** In the order reached. It grows while it is being walked. */
  readonly reached = new Map<Translatable, string>()
  /** The fields of each parameter struct, by its name. */
  readonly paramStructs = new Map<string, readonly ParamField[]>()
  /** What the type parameters of abstract classes stand for, in the class being translated. */
  readonly typeArguments = new Map<ts.Type, ts.Type>()

  constructor(readonly program: ts.Program) {
    this.checker = program.getTypeChecker()
    this.values = new ModuleValues(program)
  }

  declarationOf(node: ts.Node): ts.Declaration | undefined {
    const symbol = this.checker.getSymbolAtLocation(node)
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias
    return (isAlias ? this.checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration
  }

  /** Marks a declaration as needed, and gives its C name. The first to claim a name keeps it. */
  reach(declaration: Translatable): string {
    const known = this.reached.get(declaration)
    if (known) return known
    const plain = (ts.isClassDeclaration(declaration) ? 'K' : 'k_') + declaration.name?.getText()
    const file = basename(declaration.getSourceFile().fileName, '.ts').replace(/\W/g, '_')
    const taken = new Set(this.reached.values())
    let name = plain
    for (let again = 1; taken.has(name); again++) name = `${plain}_${file}${again > 1 ? again : ''}`
    this.reached.set(declaration, name)
    return name
  }

  typeAt(node: ts.Node): string {
    return this.cType(this.checker.getTypeAtLocation(node), node)
  }

  resolved(type: ts.Type): ts.Type {
    const argument = this.typeArguments.get(type)
    return argument ? this.resolved(argument) : type
  }

  /** Pointer types end in `*`. */
  cType(type: ts.Type, at: ts.Node): string {
    if (this.typeArguments.has(type)) return this.cType(this.resolved(type), at)
    const parts = type.isUnion() ? type.types : [type]
    const allAre = (flags: ts.TypeFlags): boolean => parts.every((part) => part.flags & flags)
    if (allAre(ts.TypeFlags.BooleanLike)) return 'bool'
    if (allAre(ts.TypeFlags.NumberLike)) return 'int32_t'
    if (allAre(ts.TypeFlags.Void)) return 'void'
    if (isKernelParams(type)) return `${this.paramStruct(type, at)} *`

    const [symbol, ...others] = new Set(parts.map((part) => part.symbol as ts.Symbol | undefined))
    if (symbol && others.length === 0) {
      if (Object.hasOwn(ELEMENTS, symbol.name)) return `${ELEMENTS[symbol.name]} *`
      const declaration = symbol.valueDeclaration
      if (declaration && ts.isClassDeclaration(declaration)) {
        if (!isAbstract(declaration)) return `${this.reach(declaration)} *`
        refuse(at, `${symbol.name} is abstract`, 'use a plain class that extends it')
      }
    }
    return refuse(
      at,
      `the type ${this.checker.typeToString(type)} is outside the kernel subset`,
      `use i32, boolean, an enum, a kernel class or one of ${Object.keys(ELEMENTS).join(', ')}`,
    )
  }

  /** One word a parameter, in the order of their keys' character codes, as the config has them. */
  private paramStruct(type: ts.Type, at: ts.Node): string {
    const fields = type
      .getProperties()
      .map((property) => {
        const fieldType = this.cType(this.checker.getTypeOfSymbol(property), at)
        return { name: property.name, type: fieldType === 'bool' ? 'int32_t' : fieldType }
      })
      .sort((a, b) => (a.name < b.name ? -1 : 1))
    const same = [...this.paramStructs].find(([, other]) => {
      return JSON.stringify(other) === JSON.stringify(fields)
    })
    const name = same?.[0] ?? `KParams${this.paramStructs.size}`
    this.paramStructs.set(name, fields)
    return name
  }
}

export function hasModifier(node: ts.Declaration, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flags) !== 0
}

export function isAbstract(node: ts.Declaration): boolean {
  return hasModifier(node, ts.ModifierFlags.Abstract)
}

/** Whatever alias it goes by, it is declared by the mapped type `KernelParams`. */
function isKernelParams(type: ts.Type): boolean {
  const alias = type.symbol?.declarations?.[0]?.parent
  return (
    alias !== undefined && ts.isTypeAliasDeclaration(alias) && alias.name.text === 'KernelParams'
  )
}

/** Locals and fields get a trailing underscore only where C would take them for its own words. */
export function cIdentifier(name: string): string {
  const reserved =
    /^(auto|asm|bool|char|double|extern|float|goto|inline|int|long|register|restrict|self|short|signed|sizeof|static|struct|typedef|union|unsigned|volatile|linux|unix)$/
  return reserved.test(name) ? `${name}_` : name
}

export function declare(type: string, name: string): string {
  return type.endsWith('*') ? type + name : `${type} ${name}`
}
