import { type Activity, jobLogs } from '@fairlead/contracts';
import { Chance } from '../chance';
import { type Charterer, charterers } from '../facts/charterers';
import { RUNS_HOT, type Ship } from '../facts/fleet';
import type { Sample } from '../sample';

/** Each activity with the hour at which it ends. None ends in the hours that a change of the clocks touches. */
type Pattern = [Activity, number][];

/** The fuel that each burns, against an hour of work. */
const LOADS: Partial<Record<Activity, number>> = { working: 1, transit: 1.1, standby: 0.08, weather: 0.12 };

const SKIES = ['Clear', 'Fair', 'Overcast', 'Showers', 'Haze at first', 'Drizzle'];

/** The one day that a master has not written up. */
const FORGOTTEN = { code: RUNS_HOT, day: -5 };

function patternOf(chance: Chance, isPassage: boolean, windForce: number): Pattern {
  if (windForce >= 8) return [['weather', 24]];
  const [out, home] = [chance.between(5, 7), chance.between(17, 20)];
  if (isPassage)
    return [
      ['standby', out],
      ['transit', 13],
      ['working', home],
      ['standby', 24],
    ];
  const evening: Pattern = chance.oneIn(12) ? [['maintenance', 23]] : [];
  return [
    ['standby', out],
    ['transit', out + 1],
    ['working', home],
    ['transit', home + 1],
    ...evening,
    ['standby', 24],
  ];
}

/** A vessel's daily logs. Her master writes each the next morning, and the office approves it two days later. */
export class LogBook {
  private fuel?: number;

  constructor(
    private readonly sample: Sample,
    private readonly ship: Ship,
  ) {}

  keep(day: number, jobId: string, isPassage: boolean): void {
    const { diary, approver } = this.sample;
    if (this.ship.code === FORGOTTEN.code && day === FORGOTTEN.day) return;

    const write = async (): Promise<void> => {
      const id = await this.write(day, jobId, isPassage);
      diary.on(day + 3, 'morning', () => approver.call(jobLogs.approve, { id }));
    };
    // Yesterday's is written before the night is out, or every vessel would be a log behind.
    if (day === -1) diary.on(day, 'evening', write);
    else diary.on(day + 1, 'morning', write);
  }

  private async write(day: number, jobId: string, isPassage: boolean): Promise<string> {
    const { ship, sample } = this;
    const { diary, ids, masterOf } = sample;
    const chance = new Chance('log', ship.code, day);
    const windForce = new Chance('wind', day).pick([2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8]);
    const pattern = patternOf(chance, isPassage, windForce);
    const { measure }: Charterer = charterers[ship.worksFor];
    const counted = measure && windForce < 8 ? [measure] : [];

    const { id } = await masterOf(ship.code).call(jobLogs.create, {
      assetId: ids.asset(ship.code),
      date: diary.date(day),
      activities: pattern.map(([activity, hour]) => ({ activity, to: `${hour}:00`, jobId })),
      quantities: counted.map(({ name, unit, most }) => ({
        name,
        unit,
        quantity: String(chance.between(Math.ceil(most / 3), most)),
      })),
      fuel: this.burn(day, pattern, chance),
      weather: windForce >= 8 ? 'Gale' : chance.pick(SKIES),
      windForce,
      waveHeight: (0.05 * windForce ** 2).toFixed(1),
      crewAboard: ship.posts.length,
      submit: true,
    });
    return id;
  }

  /** She bunkers on her first day, and whenever her tanks are down to a third. */
  private burn(day: number, pattern: Pattern, chance: Chance): Record<string, string | undefined> {
    const { burn, tanks } = this.ship;
    const hours = pattern.reduce(
      (sum, [activity, end], index) => sum + (end - (pattern[index - 1]?.[1] ?? 0)) * (LOADS[activity] ?? 0),
      0,
    );
    const burnt = Math.round((hours * burn * chance.between(85, 110)) / 1000) * 10;
    const opening = this.fuel ?? tanks / 4;
    const received = opening < tanks / 3 ? Math.round((0.55 * tanks) / 1000) * 1000 : 0;
    const isFirst = this.fuel === undefined;
    this.fuel = opening + received - burnt;
    return {
      opening: isFirst ? String(opening) : undefined,
      received: String(received),
      price: received ? (0.71 + 0.05 * Math.sin(day / 70)).toFixed(3) : undefined,
      burnt: String(burnt),
    };
  }
}
