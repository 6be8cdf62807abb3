import { assetStanding, type Finding, type Input, type Output } from '@fairlead/contracts';
import { type Call, daysAhead, filter, Handles, type Period, withinReach } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { AssetEntity, isWithin } from '../register/asset.entity';
import { findNamed } from '../register/references';
import { findingsOf, type Scope } from './findings';

type OfOne = typeof assetStanding.findings;
type OfMany = typeof assetStanding.findingsOfMany;

function within(id: string): Scope {
  return (query) => filter(query, { [isWithin('asset.id')]: id });
}

@Controller()
export class FindingQueries {
  @Handles(assetStanding.findings)
  async ofOne({ id, ...dates }: Input<OfOne>, call: Call): Promise<Output<OfOne>> {
    const asset = await call.get(AssetEntity, id);
    return { findings: await findingsOf(call, within(asset.id), daysAhead(dates, call.today, 0)) };
  }

  @Handles(assetStanding.findingsOfAll)
  ofAll(range: Period, call: Call): Promise<Finding[]> {
    return findingsOf(call, (query) => withinReach(query, call.caller, 'asset'), range);
  }

  @Handles(assetStanding.findingsOfMany)
  async ofMany({ ids, from, to }: Input<OfMany>, call: Call): Promise<Output<OfMany>> {
    const findings: Output<OfMany> = {};
    for (const { id } of await findNamed(call, AssetEntity, { ids })) {
      findings[id] = await findingsOf(call, within(id), { from, to });
    }
    return findings;
  }
}
