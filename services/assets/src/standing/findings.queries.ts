import { assetStanding, type Finding, type Input, type Output } from '@fairlead/contracts';
import { type Call, daysAhead, filter, Handles, type Period, select, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { In } from 'typeorm';
import { AssetEntity } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { findingsOf, type Scope } from './findings';

type OfOne = typeof assetStanding.findings;
type OfMany = typeof assetStanding.findingsOfMany;

function within(ids: string[]): Scope {
  return (query) => filter(query, { 'asset.id = ANY(:value) OR asset.ancestor_ids && :value': ids });
}

@Controller()
export class FindingQueries {
  @Handles(assetStanding.findings)
  async ofOne({ id, ...dates }: Input<OfOne>, call: Call): Promise<Output<OfOne>> {
    const asset = await call.get(AssetEntity, id);
    return { findings: await findingsOf(call, within([asset.id]), daysAhead(dates, call.today, 0)) };
  }

  @Handles(assetStanding.findingsOfAll)
  ofAll(range: Period, call: Call): Promise<Finding[]> {
    return findingsOf(call, (query) => withinReach(query, call.caller, 'asset'), range);
  }

  @Handles(assetStanding.findingsOfMany)
  async ofMany({ ids, from, to }: Input<OfMany>, call: Call): Promise<Output<OfMany>> {
    const tops = (await findNamed(call, AssetEntity, { ids })).map(({ id }) => id);
    const found = await findingsOf(call, within(tops), { from, to }, tops);
    const faulty = await select(call.db, AssetEntity, {
      id: In([...new Set(found.map(({ assetId }) => assetId))]),
    }).getMany();
    const lineages = new Map(faulty.map(({ id, lineage }) => [id, lineage]));
    return Object.fromEntries(
      tops.map((id) => [id, found.filter(({ assetId }) => lineages.get(assetId)?.includes(id))]),
    );
  }
}
