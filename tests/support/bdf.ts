/** A three-row font: a cross for A, and for é a bar that hangs below the baseline. */
export const SMALL_BDF = `STARTFONT 2.1
COMMENT for tests
FONTBOUNDINGBOX 3 4 0 -1
CHARS 1
STARTCHAR A
ENCODING 65
DWIDTH 4 0
BBX 3 3 0 0
BITMAP
A0
40
A0
ENDCHAR
STARTCHAR eacute
ENCODING 233
DWIDTH 3 0
BBX 1 2 1 -1
BITMAP
80
80
ENDCHAR
ENDFONT
`
