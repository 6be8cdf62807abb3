/** Something that holds of a service's data whenever nothing is wrong. `fairlead doctor` checks it. */
export interface Invariant {
  /** As a statement of fact. */
  name: string;
  /** A query with a row for each exception to it, whose column `fault` says which record and by how much. */
  faults: string;
}
