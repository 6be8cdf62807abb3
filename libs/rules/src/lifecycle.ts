import { type Caller, holds, inWords, type Permission } from '@fairlead/contracts';
import { conflict } from './problem';

interface Transition<Status extends string> {
  from: readonly Status[];
  needs: Permission;
  /** The verb as it ends "It can't be ...". */
  done: string;
}

interface Document<Status> {
  number: string;
  status: Status;
}

/** A document's transition table. The same table guards the handlers and says which buttons to show. */
export class Lifecycle<Status extends string, Verb extends string> {
  constructor(private readonly transitions: Record<Verb, Transition<Status>>) {}

  allows(verb: Verb, { status }: Document<Status>): boolean {
    return this.transitions[verb].from.includes(status);
  }

  assertCan(verb: Verb, document: Document<Status>): void {
    if (this.allows(verb, document)) return;

    const { from, done } = this.transitions[verb];
    const say = (status: Status): string => inWords(status).toLowerCase();
    const allowed = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(from.map(say));
    throw conflict(
      'wrong-state',
      `${document.number} is ${say(document.status)}. It can be ${done} only while it is ${allowed}.`,
    );
  }

  actionsFor(document: Document<Status>, caller: Pick<Caller, 'permissions'>): Verb[] {
    const verbs = Object.keys(this.transitions) as Verb[];
    return verbs.filter((verb) => this.allows(verb, document) && holds(caller, this.transitions[verb].needs));
  }
}
