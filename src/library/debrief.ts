// Reading collected codes, which `raadlab/houses` and `raadlab/exam` both offer.

export { debrief, type Debrief, type RepeatedName, type Unreadable } from '../debrief/debrief.ts';
export { entriesOf, type ColumnChoice, type Entry } from '../debrief/sources.ts';
export { parseTable, readSheets, readTable, type Row, type Table } from '../formats/table.ts';
