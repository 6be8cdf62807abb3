import { type Contract, type ContractStatus, holds } from '@fairlead/contracts';
import { toAmount } from '@fairlead/money';
import type { Context } from '@fairlead/service-kit';
import type { ContractEntity } from './contract.entity';

function statusOf({ startsOn, endsOn }: ContractEntity, today: string): ContractStatus {
  if (startsOn > today) return 'upcoming';
  return endsOn && endsOn < today ? 'ended' : 'running';
}

/** Gives the way to show any of these contracts, with what has been billed on it. */
export async function contractShower(
  { db, caller, today }: Context,
  contracts: readonly ContractEntity[],
): Promise<(contract: ContractEntity) => Contract> {
  const sums = await db.query<{ id: string; billed: string }[]>(
    `SELECT contract_id AS id, -sum(foreign_amount) AS billed FROM postings
     WHERE contract_id = ANY($1) AND account = 'revenue' GROUP BY contract_id`,
    [contracts.map(({ id }) => id)],
  );
  return (contract) => ({
    ...contract,
    rates: contract.rates,
    noticeBy: contract.noticeBy,
    status: statusOf(contract, today),
    billed: toAmount(sums.find(({ id }) => id === contract.id)?.billed ?? '0', contract.currency),
    actions: [
      ...(holds(caller, 'contract.write') ? ['edit'] : []),
      ...(holds(caller, 'invoice.write') && contract.customerId ? ['invoice'] : []),
    ],
  });
}

export async function showContract(context: Context, contract: ContractEntity): Promise<Contract> {
  return (await contractShower(context, [contract]))(contract);
}
