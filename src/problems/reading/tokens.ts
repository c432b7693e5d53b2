/** A whole number as it was typed: `digits` keeps leading zeros, as in the unspaced row `010`. */
export interface Token {
  digits: string;
  value: number;
  line: number;
  /** Whether its row came after an index, as in `0: 3 1 0`. */
  isAfterIndex?: boolean;
}
export type Row = Token[];
