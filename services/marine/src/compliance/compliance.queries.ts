import { compliance, FindingState, type Input, type Output, type StoredFile } from '@fairlead/contracts';
import { type Call, Handles, paginateInMemory, printForDownload } from '@fairlead/service-kit';
import { Controller, Inject } from '@nestjs/common';
import { KeptResults } from '../readiness/kept-results';
import { VesselEntity } from '../vessels/vessel.entity';
import { findingsOf, type Found } from './findings';
import { inspectionPack } from './inspection-pack';

type Findings = typeof compliance.findings;

@Controller()
export class ComplianceQueries {
  constructor(@Inject(KeptResults) private readonly results: KeptResults) {}

  @Handles(compliance.findings)
  async findings(input: Input<Findings>, call: Call): Promise<Output<Findings>> {
    const kept = await this.results.asOfNow(call);
    const only = input.vesselId ? await call.get(VesselEntity, input.vesselId) : undefined;
    const words = input.q?.toLowerCase().split(/\s+/) ?? [];
    const isWanted = ({ area, subject, message }: Found): boolean =>
      (!input.area || area === input.area) &&
      words.every((word) => `${subject} ${message}`.toLowerCase().includes(word));

    const all = (await findingsOf(call, kept, only)).filter(isWanted);
    const inState = (wanted?: FindingState): Found[] => all.filter(({ state }) => !wanted || state === wanted);
    const counts = Object.fromEntries(FindingState.options.map((state) => [state, inState(state).length]));
    const page = paginateInMemory(inState(input.state), input);
    const items = page.items.map((finding) => ({ ...finding, id: String(all.indexOf(finding)) }));
    return { ...page, items, counts: counts as Record<FindingState, number> };
  }

  @Handles(compliance.inspectionPack)
  async inspectionPack({ id }: Input<typeof compliance.inspectionPack>, call: Call): Promise<StoredFile> {
    return printForDownload(call, await inspectionPack(call, await call.get(VesselEntity, id)));
  }
}
