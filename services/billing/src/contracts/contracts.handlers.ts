import { type AssetReference, type Contract, contracts, type ContractTerms, type Input } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import {
  assign,
  type Call,
  Handles,
  nextNumber,
  personOf,
  refused,
  select,
  type UnitOfWork,
  usable,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { typedAmount } from '../books/books';
import { lookUpParty } from '../books/look-ups';
import { ownerFor, type Owned } from '../books/reach';
import { InvoiceEntity } from '../invoices/invoice.entity';
import { ContractEntity } from './contract.entity';
import { nameTariff } from './named-tariff';
import { lookUpRatedAssets, replaceRates } from './rate-changes';
import { showContract } from './show-contract';

type Creating = Input<typeof contracts.create>;
type Updating = Input<typeof contracts.update>;

interface Named {
  party: { name: string; active: boolean; currency: string | null };
  division?: Owned;
  ratedAssets: AssetReference[];
}

async function prepareNew(draft: Creating, call: Call): Promise<Named> {
  const noun = draft.vendorId ? 'vendor' : 'customer';
  return {
    party: usable(await lookUpParty(call, draft), noun, `${noun}Id`),
    division: await ownerFor(call, draft),
    ratedAssets: await lookUpRatedAssets(call, draft.rates),
  };
}

async function prepareChange({ id, divisionId, rates }: Updating, call: Call): Promise<Named> {
  const contract = await call.get(ContractEntity, id);
  return {
    party: await lookUpParty(call, contract),
    division: divisionId === undefined ? undefined : await ownerFor(call, { divisionId }, contract),
    ratedAssets: await lookUpRatedAssets(call, rates),
  };
}

async function fill(
  work: UnitOfWork,
  contract: ContractEntity,
  terms: Partial<ContractTerms>,
  named: Named,
): Promise<void> {
  const { rates, ceiling, taxRate, markupRate, tariffId, discountRate, ...fields } = terms;
  assign(contract, { ...fields, ...named.division, partyName: named.party.name });
  assign(contract, {
    ceiling: ceiling && typedAmount(ceiling, contract.currency, 'ceiling'),
    taxRate: taxRate && plain(taxRate),
    markupRate: markupRate && plain(markupRate),
  });
  if (contract.endsOn && contract.endsOn < contract.startsOn) {
    throw refused('ends-before-start', `It starts on ${contract.startsOn}. Give that day or a later one.`, 'endsOn');
  }
  if (contract.taxCategory && contract.taxRate !== '0') {
    const detail = `Under this category no tax is charged, and the rate is ${contract.taxRate}%. Change one of the two.`;
    throw refused('taxed-after-all', detail, 'taxCategory');
  }
  await nameTariff(work, contract, { tariffId, discountRate });
  if (rates) await replaceRates(work, contract, rates, named.ratedAssets);
}

@Controller()
export class ContractHandlers {
  @Handles(contracts.create, prepareNew)
  async create(draft: Creating, work: UnitOfWork, named: Named): Promise<Contract> {
    const { caller, today } = work;
    const contract = assign(new ContractEntity(), {
      startsOn: today,
      noticeDays: 0,
      currency: named.party.currency ?? caller.company.baseCurrency,
      owner: personOf(caller),
    });
    await fill(work, contract, draft, named);
    contract.number = await nextNumber(work, 'CON', today);
    return showContract(work, await work.save(contract));
  }

  @Handles(contracts.update, prepareChange)
  async update({ id, version, ...changes }: Updating, work: UnitOfWork, named: Named): Promise<Contract> {
    const contract = await work.lock(ContractEntity, { id, version });
    const changesCurrency = changes.currency !== undefined && changes.currency !== contract.currency;
    if (changesCurrency && (await select(work.db, InvoiceEntity, { contractId: id }).getExists())) {
      const detail = `${contract.number} has invoices in ${contract.currency}. Another currency takes a new contract.`;
      throw refused('contract-billed', detail, 'currency');
    }
    await fill(work, contract, changes, named);
    return showContract(work, await work.save(contract));
  }
}
