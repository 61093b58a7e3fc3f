/** The entries of a table such as `BLENDS`, as a `SelectField` takes them. */
export function optionsOf<Id extends string>(
  table: Readonly<Record<Id, { readonly label: string }>>,
): { id: Id; label: string }[] {
  return (Object.keys(table) as Id[]).map((id) => ({ id, label: table[id].label }))
}
