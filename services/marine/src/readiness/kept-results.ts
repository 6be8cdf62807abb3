import { createHash } from 'node:crypto';
import { assetStanding } from '@fairlead/contracts';
import type { Call } from '@fairlead/service-kit';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { VesselEntity } from '../vessels/vessel.entity';
import { allStamps, stampOfFleet, type Stamps } from './fleet-changes';

type Shelf = LRUCache<string, { stamp: string; result: Promise<unknown> }>;
type PerVessel<Result> = (vessel: VesselEntity) => Result;

/** Those who ask while it is being worked out share that work. A failure is not kept. */
function keep<Result>(shelf: Shelf, key: string, stamp: string, workOut: () => Promise<Result>): Promise<Result> {
  const kept = shelf.get(key);
  if (kept?.stamp === stamp) return kept.result as Promise<Result>;
  const result = workOut();
  shelf.set(key, { stamp, result });
  result.catch(() => shelf.delete(key));
  return result;
}

/** The results that one request may use: those of its day, for its caller's access, with nothing changed since. */
export class CurrentResults {
  private readonly asker: string;

  constructor(
    private readonly call: Call,
    private readonly shelves: Record<'fleet' | 'vessels', Shelf>,
    private readonly stamps: Stamps,
  ) {
    const { permissions, divisionIds, vesselAssetIds, company } = call.caller;
    const access = JSON.stringify([call.today, company.timeZone, permissions, divisionIds, vesselAssetIds]);
    this.asker = createHash('sha256').update(access).digest('base64');
  }

  /** Any change in this service ends it. */
  ofFleet<Result>(question: unknown[], workOut: () => Promise<Result>): Promise<Result> {
    return keep(this.shelves.fleet, this.keyOf(question), this.stamps.fleet, workOut);
  }

  /** Works out, together, only the vessels for which something has changed. */
  async ofEach<Result>(
    question: unknown[],
    vessels: VesselEntity[],
    workOut: (changed: VesselEntity[]) => Promise<PerVessel<Result>>,
  ): Promise<PerVessel<Result>> {
    const [key, changed] = [this.keyOf(question), [] as VesselEntity[]];
    let working: Promise<PerVessel<Result>> | undefined;
    const resultOf = async (vessel: VesselEntity): Promise<Result> => {
      changed.push(vessel);
      // It begins once the loop below has found them all.
      working ??= Promise.resolve(changed).then(workOut);
      return (await working)(vessel);
    };
    const results = await Promise.all(
      vessels.map((vessel) => {
        const stamp = this.stamps.vessels[vessel.id];
        return stamp ? keep(this.shelves.vessels, key + vessel.id, stamp, () => resultOf(vessel)) : resultOf(vessel);
      }),
    );
    const byId = new Map(vessels.map(({ id }, at) => [id, results[at]]));
    return ({ id }) => byId.get(id) as Result;
  }

  /** Assets is asked for its stamp every time, so nothing of its own is used while it is away. */
  async ofAssets<Result>(question: unknown[], workOut: () => Promise<Result>): Promise<Result> {
    const { stamp } = await this.call.ask(assetStanding.stamp, {});
    return keep(this.shelves.fleet, this.keyOf(question), stamp, workOut);
  }

  private keyOf(question: unknown[]): string {
    return this.asker + JSON.stringify(question);
  }
}

/** What this replica has worked out for the fleet board and the compliance hub. No decision rests on it. */
@Injectable()
export class KeptResults {
  private readonly shelves: Record<'fleet' | 'vessels', Shelf> = {
    fleet: new LRUCache({ max: 100 }),
    vessels: new LRUCache({ max: 5000 }),
  };

  /** Call it before reading anything that a result is made from, or an old row could be kept under a new stamp. */
  async asOfNow(call: Call): Promise<CurrentResults> {
    const stamps = await keep(this.shelves.fleet, 'stamps', await stampOfFleet(call), () => allStamps(call));
    return new CurrentResults(call, this.shelves, stamps);
  }
}
