/** A whole number from 0 up to, but not including, `limit`. */
export type Roll = (limit: number) => number;

export const rollUnseeded: Roll = (limit) => Math.floor(Math.random() * limit);
