import { pages, type Reason, spareStock } from '@fairlead/contracts';
import { type Call, type Period, ignoreOutage } from '@fairlead/service-kit';
import type { VesselEntity } from '../vessels/vessel.entity';

const NAMED = 5;

/** A critical spare that is short keeps no vessel in port, but whoever sends her out should know. */
export async function spareWarnings(call: Call, { assetId }: VesselEntity, range: Period): Promise<Reason[]> {
  const warning = {
    ...range,
    code: 'critical-spare-short',
    area: 'asset',
    page: pages.criticalSpares(assetId),
    remedy: 'Ask for it',
  } as const;
  const answer = await call.ask(spareStock.criticalShortages, { vesselAssetId: assetId }).catch(ignoreOutage);
  if (!answer) {
    const message = "Critical spares can't be checked: the inventory service is not answering.";
    return [{ ...warning, code: 'spares-not-checked', message, page: pages.services, remedy: 'See the services' }];
  }
  const messages = answer.items
    .slice(0, NAMED)
    .map(
      ({ itemName, onHand, unitCode, minimum }) =>
        `${itemName} is a critical spare: ${onHand} ${unitCode} aboard, and the minimum is ${minimum}.`,
    );
  const rest = answer.items.length - NAMED;
  if (rest > 0)
    messages.push(
      `${answer.more ? 'Over ' : ''}${rest} more critical ${rest === 1 ? 'spare is' : 'spares are'} short.`,
    );
  return messages.map((message) => ({ ...warning, message }));
}
