import { type AssetReference, assets, type RateDraft, rateFields } from '@fairlead/contracts';
import { plain, toPrice } from '@fairlead/money';
import { assign, type Call, known, refused, type UnitOfWork } from '@fairlead/service-kit';
import { assertChargeable } from '../chart/chart';
import { billedOf } from '../earnings/billed-sources';
import { subjectOf } from '../pricing/rate-card';
import { type ContractEntity, RateEntity } from './contract.entity';

export function lookUpRatedAssets(call: Call, rates: readonly RateDraft[] = []): Promise<AssetReference[]> {
  const ids = rates.flatMap(({ assetId }) => assetId ?? []);
  return ids.length > 0 ? call.ask(assets.lookUp, { ids }) : Promise.resolve([]);
}

function toRate(draft: RateDraft, asset: AssetReference | null, currency: string): RateEntity {
  const { kind, from, to, price, percent, hours } = draft;
  const tidy = {
    ...draft,
    price: price && toPrice(price, currency),
    percent: percent && plain(percent),
    hours: hours && plain(hours),
  };
  const own = [...rateFields[kind].needs, ...rateFields[kind].may].map((field) => [field, tidy[field]] as const);
  return assign(new RateEntity(), {
    ...Object.fromEntries(own),
    kind,
    accountId: draft.accountId,
    firstDay: from,
    lastDay: to,
    assetId: asset?.id,
    assetName: asset?.name,
  });
}

function assertUnambiguous({ rates, startsOn }: ContractEntity): void {
  const seen = new Map<string, number>();
  for (const [index, rate] of rates.entries()) {
    const key = [subjectOf(rate), rate.assetId, rate.from ?? startsOn].join();
    const twin = seen.get(key);
    if (twin !== undefined) {
      const detail = `Rate ${twin + 1} is for the same thing from the same day. Give this one a later first day.`;
      throw refused('duplicate-rate', detail, `rates.${index}.from`);
    }
    seen.set(key, index);
  }
}

/** A rate that is sent without its id is taken for the present one that prices the same thing from the same day. */
function predecessorOf(rate: RateEntity, { id }: RateDraft, present: readonly RateEntity[]): RateEntity | undefined {
  const isSame = (other: RateEntity): boolean =>
    subjectOf(other) === subjectOf(rate) && other.assetId === rate.assetId && other.firstDay === rate.firstDay;
  return present.find((other) => (id ? other.id === id : isSame(other)));
}

export async function replaceRates(
  work: UnitOfWork,
  contract: ContractEntity,
  drafts: readonly RateDraft[],
  ratedAssets: readonly AssetReference[],
): Promise<void> {
  if (contract.vendorId && drafts.length > 0) {
    throw refused(
      'vendor-rates',
      "A vendor's contract is kept for its dates and documents, and has no rates.",
      'rates',
    );
  }

  await assertChargeable(work, drafts, 'rates');
  let dropped = contract.lines;
  contract.lines = drafts.map((draft, index) => {
    const found = ratedAssets.find(({ id }) => id === draft.assetId);
    const rate = toRate(
      draft,
      draft.assetId ? known(found, 'asset', `rates.${index}.assetId`) : null,
      contract.currency,
    );
    const predecessor = predecessorOf(rate, draft, dropped);
    if (predecessor?.kind !== rate.kind) return rate;
    dropped = dropped.filter((other) => other !== predecessor);
    return assign(rate, { id: predecessor.id });
  });
  assertUnambiguous(contract);

  // What has been billed is remembered by its rate, so without that rate it could be billed again.
  const billed = await billedOf(
    work,
    dropped.map(({ id }) => id),
  );
  const inUse = dropped.find(({ id }) => billed.has(id));
  if (inUse) {
    throw refused('rate-billed', `${inUse.name ?? ''} has been billed, so it must stay. Give it a last day.`, 'rates');
  }
}
