import { compliance, FindingState, type Input, type Output, type StoredFile } from '@fairlead/contracts';
import { type Call, Handles, paginateInMemory, printForDownload } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VesselEntity, vesselsInReach } from '../vessels/vessel.entity';
import { findingsOf } from './findings';
import { inspectionPack } from './inspection-pack';

type Findings = typeof compliance.findings;

@Controller()
export class ComplianceQueries {
  @Handles(compliance.findings)
  async findings(input: Input<Findings>, call: Call): Promise<Output<Findings>> {
    const fleet = await vesselsInReach(call).andWhere('vessel.active').orderBy('vessel.name').getMany();
    const only = input.vesselId ? await call.get(VesselEntity, input.vesselId) : undefined;
    const words = input.q?.toLowerCase().split(/\s+/) ?? [];
    const gravity = (state: FindingState): number => FindingState.options.indexOf(state);

    const all = (await findingsOf(call, fleet, only))
      .filter(({ area }) => !input.area || area === input.area)
      .filter(({ subject, message }) => words.every((word) => `${subject} ${message}`.toLowerCase().includes(word)))
      .sort((a, b) => gravity(a.state) - gravity(b.state) || a.from.localeCompare(b.from))
      .map((finding, at) => ({ ...finding, id: String(at) }));
    const inState = (wanted?: FindingState): typeof all => all.filter(({ state }) => !wanted || state === wanted);
    const counts = Object.fromEntries(FindingState.options.map((state) => [state, inState(state).length]));
    return { ...paginateInMemory(inState(input.state), input), counts: counts as Record<FindingState, number> };
  }

  @Handles(compliance.inspectionPack)
  async inspectionPack({ id }: Input<typeof compliance.inspectionPack>, call: Call): Promise<StoredFile> {
    return printForDownload(call, await inspectionPack(call, await call.get(VesselEntity, id)));
  }
}
