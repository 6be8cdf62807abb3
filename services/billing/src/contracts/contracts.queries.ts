import {
  type Contract,
  type ContractReference,
  type ContractRow,
  contracts,
  type Input,
  type Page,
} from '@fairlead/contracts';
import { type Call, filter, FOR_EVER, Handles, paginate, search, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { keepInReach } from '../books/reach';
import { ContractEntity, RateEntity } from './contract.entity';
import { contractShower, showContract } from './show-contract';

const ENDS_ON = `coalesce(contract.ends_on, '${FOR_EVER}')`;

const STATUSES = {
  upcoming: 'contract.starts_on > :value',
  running: `:value BETWEEN contract.starts_on AND ${ENDS_ON}`,
  ended: `${ENDS_ON} < :value`,
};

@Controller()
export class ContractQueries {
  @Handles(contracts.list)
  async list(input: Input<typeof contracts.list>, call: Call): Promise<Page<ContractRow>> {
    const query = call.db.createQueryBuilder(ContractEntity, 'contract');
    keepInReach(query, call.caller);
    search(query, input.q, ['contract.number', 'contract.title', 'contract.party_name']);
    filter(query, {
      'contract.customer_id = :value': input.customerId,
      'contract.vendor_id = :value': input.vendorId,
      '(contract.vendor_id IS NULL) = :value': input.with && input.with === 'customer',
      [`${ENDS_ON} >= :value`]: input.current ? call.today : undefined,
      ...(input.status && { [STATUSES[input.status]]: call.today }),
    });

    const page = await paginate(call, query, input, {
      sorts: {
        number: 'contract.number',
        party: 'contract.party_name',
        startsOn: 'contract.starts_on',
        endsOn: ENDS_ON,
      },
      toRow: (contract) => contract,
    });
    return { ...page, items: page.items.map(await contractShower(call, page.items)) };
  }

  @Handles(contracts.get)
  async get({ id }: Input<typeof contracts.get>, call: Call): Promise<Contract> {
    return showContract(call, await call.get(ContractEntity, id));
  }

  @Handles(contracts.lookUp)
  async lookUp({ ids }: Input<typeof contracts.lookUp>, { db }: Call): Promise<ContractReference[]> {
    const found = await select(db, ContractEntity, { id: In(ids) }).getMany();
    const rates = await select(db, RateEntity, { documentId: In(ids), kind: 'unit' })
      .orderBy('record.position')
      .getMany();
    return found.map((contract) => {
      const own = rates.filter(({ documentId }) => documentId === contract.id);
      const byName = new Map(own.map(({ name, unit }) => [name?.toLowerCase(), { name: name ?? '', unit }]));
      return { ...contract, measures: [...byName.values()] };
    });
  }
}
