import { plain } from '@fairlead/money';
import { assign, type Context, refused, usable } from '@fairlead/service-kit';
import { knownTariff } from '../tariffs/tariff.entity';
import type { ContractEntity } from './contract.entity';

/** A contract may keep a tariff that has been deactivated since. */
export async function nameTariff(
  context: Context,
  contract: ContractEntity,
  { tariffId = contract.tariffId, discountRate }: { tariffId?: string | null; discountRate?: string },
): Promise<void> {
  const tariff = tariffId === null ? null : await knownTariff(context, tariffId);
  if (tariff && tariffId !== contract.tariffId) usable(tariff, 'tariff', 'tariffId');
  if (tariff && contract.vendorId) throw refused('vendor-rates', "A vendor's contract has no tariff.", 'tariffId');
  if (tariff && tariff.currency !== contract.currency) {
    const detail = `${tariff.name} is in ${tariff.currency}, and this in ${contract.currency}. Make them agree.`;
    throw refused('other-currency', detail, 'tariffId');
  }
  if (!tariff && Number(discountRate) > 0) {
    throw refused('tariff-required', 'The discount is on a tariff. Choose one, or leave this empty.', 'discountRate');
  }
  const discount = tariff ? discountRate && plain(discountRate) : '0';
  assign(contract, { tariffId, tariffName: tariff?.name ?? null, discountRate: discount });
}
