import { createContext } from 'react';

type CloseGuard = (close: () => void) => void;

/** Lets what an overlay holds have its say before the overlay is dismissed. */
export class Dismissal {
  private objections: CloseGuard[] = [];

  /** The latest one speaks. Returns the way to withdraw it. */
  objectWith(objection: CloseGuard): () => void {
    this.objections.push(objection);
    return () => (this.objections = this.objections.filter((each) => each !== objection));
  }

  attempt(close: () => void): void {
    const objection = this.objections.at(-1);
    if (objection) objection(close);
    else close();
  }
}

export const DismissalContext = createContext<Dismissal | undefined>(undefined);
