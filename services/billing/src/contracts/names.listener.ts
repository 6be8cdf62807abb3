import {
  assetNames,
  customerNames,
  type EventOf,
  identityNames,
  type RecordEvent,
  vendorNames,
} from '@fairlead/contracts';
import { assign, copyNamesFromEvents, Listens, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { InvoiceEntity } from '../invoices/invoice.entity';
import { ContractEntity } from './contract.entity';

type Named = RecordEvent<EventOf<typeof identityNames>['state']>;

const touches = ['Contract', 'Invoice'] as const;

const CONTRACTS_NAMING = `
  record.customer_id = ANY(:ids) OR record.vendor_id = ANY(:ids) OR record.division_id = ANY(:ids)
  OR record.id IN (SELECT document_id FROM contract_rates WHERE asset_id = ANY(:ids))`;

const DRAFTS_NAMING = "record.status = 'draft' AND (record.party_id = ANY(:ids) OR record.division_id = ANY(:ids))";

function isRenaming({ state, changes }: Named): boolean {
  return state.version > 1 && changes.some(({ field }) => field === 'name');
}

async function follow(events: Named[], work: UnitOfWork): Promise<void> {
  await copyNamesFromEvents(work, events);
  const ids = events.filter(isRenaming).map(({ state }) => state.id);
  if (ids.length === 0) return;

  // An event may come after a newer one, and the copy has kept the newer name.
  const copies = await work.db.query<Named['state'][]>('SELECT id, name FROM copied_names WHERE id = ANY($1)', [ids]);
  const names = new Map<string | null, string>(copies.map(({ id, name }) => [id, name]));

  const contracts = await work.lockAll(ContractEntity, CONTRACTS_NAMING, { ids });
  for (const contract of contracts) {
    const { customerId, vendorId, divisionId, lines } = contract;
    assign(contract, { partyName: names.get(customerId ?? vendorId), divisionName: names.get(divisionId) });
    for (const rate of lines) assign(rate, { assetName: names.get(rate.assetId) });
  }
  const drafts = await work.lockAll(InvoiceEntity, DRAFTS_NAMING, { ids });
  for (const draft of drafts) {
    assign(draft, { partyName: names.get(draft.partyId), divisionName: names.get(draft.divisionId) });
  }
  await work.saveAll(contracts, 'followed-a-new-name');
  await work.saveAll(drafts, 'followed-a-new-name');
}

/** Only what is booked keeps the names of its day. Contracts, drafts and reports use the present ones. */
@Controller()
export class NamesListener {
  @Listens({ name: 'customer-names', feed: customerNames, touches })
  followCustomers(events: EventOf<typeof customerNames>[], work: UnitOfWork): Promise<void> {
    return follow(events, work);
  }

  @Listens({ name: 'vendor-names', feed: vendorNames, touches })
  followVendors(events: EventOf<typeof vendorNames>[], work: UnitOfWork): Promise<void> {
    return follow(events, work);
  }

  @Listens({ name: 'identity-names', feed: identityNames, touches })
  followDivisions(events: EventOf<typeof identityNames>[], work: UnitOfWork): Promise<void> {
    return follow(events, work);
  }

  @Listens({ name: 'asset-names', feed: assetNames, touches })
  followAssets(events: EventOf<typeof assetNames>[], work: UnitOfWork): Promise<void> {
    return follow(events, work);
  }
}
