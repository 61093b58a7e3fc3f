/** The words that start a prepared text. One bit a dot follows, row by row, lowest bit first. */
export enum Field {
  Columns,
  Rows,
  Scale,
  Left,
  Top,
  StepsPerDot,
  StepsInPass,
}

export const FIELD_COUNT = 7
