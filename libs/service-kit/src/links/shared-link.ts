import {
  type Caller,
  company,
  type LinkState,
  printedDay,
  type RecordFacts,
  type TypesThatCanBe,
} from '@fairlead/contracts';
import { after, forbidden, refused } from '@fairlead/rules';
import type { EntityClass, RecordEntity } from '../records/record.entity';
import { clock } from '../runtime/clock';
import type { Call } from '../work/call';
import type { UnitOfWork } from '../work/unit-of-work';
import { type LinkKind, recordBehindLink } from './signed-links';

/** A record that is nothing but a link, and so can run out or be revoked. */
export interface SharedLink extends RecordEntity {
  /** The last day on which it works. */
  expiresOn: string;
  revoked: boolean;
  describe(): RecordFacts<TypesThatCanBe<'recorded-a-visit'>>;
}

/** A visitor is no caller, so this brings what a caller would. */
export interface Visit<Link extends SharedLink> {
  link: Link;
  companyName: string;
  company: Caller['company'];
  today: string;
}

export function stateOfLink({ revoked, expiresOn }: SharedLink, today: string): LinkState {
  if (revoked) return 'revoked';
  return expiresOn < today ? 'expired' : 'open';
}

export function lastDayOfLink(given: string | undefined, today: string, days: { usual: number; most: number }): string {
  const [lastDay, latest] = [given ?? after(today, { days: days.usual }), after(today, { days: days.most })];
  if (today <= lastDay && lastDay <= latest) return lastDay;
  throw refused('bad-expiry', `Give a day from today up to ${printedDay(latest)}.`, 'expiresOn');
}

export function assertLinkIsOpen(link: SharedLink, today: string): void {
  const remedy = 'Ask whoever sent it for a new one.';
  const state = stateOfLink(link, today);
  if (state === 'revoked') throw forbidden('link-revoked', `This link has been withdrawn. ${remedy}`);
  if (state === 'expired') {
    throw forbidden('link-expired', `This link worked until ${printedDay(link.expiresOn)}. ${remedy}`);
  }
}

/** For a preparing step. The token is checked first, so that a stranger makes no other service work. */
export async function visitBy<Link extends SharedLink>(
  call: Call,
  which: { kind: LinkKind; entity: EntityClass<Link>; token: string },
): Promise<Visit<Link>> {
  const link = await recordBehindLink(call, which);
  if (!link) {
    throw forbidden('invalid-link', 'This link is incomplete. Copy all of it, or ask whoever sent it for a new one.');
  }
  const [basics, { name }] = await Promise.all([call.ask(company.basics, {}), call.ask(company.letterhead, {})]);
  const today = clock.today(basics.timeZone);
  assertLinkIsOpen(link, today);
  return { link, companyName: name, company: basics, today };
}

export function noteVisit(work: UnitOfWork, link: SharedLink): Promise<void> {
  const about = { ...link.describe(), id: link.id };
  return work.note(about, 'recorded-a-visit', [
    { field: 'address', to: work.client.address, restrictedTo: 'audit.read' },
  ]);
}
