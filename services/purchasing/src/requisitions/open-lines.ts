import { conflict, refused } from '@fairlead/service-kit';
import type { RequisitionEntity, RequisitionLineEntity } from './requisition.entity';

/** The named lines, each of which must be open, or else all that are. */
export function openLines({ number, lines }: RequisitionEntity, ids?: string[]): RequisitionLineEntity[] {
  if (ids?.some((id) => !lines.some((line) => line.id === id))) {
    throw refused('unknown-requisition-line', `This is not a line of ${number}.`, 'lineIds');
  }
  const chosen = lines.filter(({ id, status }) => ids?.includes(id) ?? status === 'open');
  if (chosen.length === 0) throw conflict('wrong-state', `${number} has no open lines.`);

  const taken = chosen.find(({ status }) => status !== 'open');
  if (taken) throw conflict('wrong-state', `${taken.itemName} is ${taken.status} already. Choose only open lines.`);
  return chosen;
}
