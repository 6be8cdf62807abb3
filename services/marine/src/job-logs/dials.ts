import { type LogEntries, type LoggedDial, MAX_PAGE_SIZE, meters } from '@fairlead/contracts';
import { plain } from '@fairlead/money';
import { dialledMeter } from '@fairlead/rules';
import { type Call, ignoreOutage, known, refused } from '@fairlead/service-kit';

export type Dialled = Omit<LoggedDial, 'value'> & { dial: string | null };

/** The meters with a dial of their own, on an asset and on all that is under it. */
export async function metersOf(call: Call, assetId: string): Promise<Dialled[]> {
  const { items } = await call.ask(meters.list, {
    withinId: assetId,
    active: true,
    sort: 'asset',
    limit: MAX_PAGE_SIZE,
  });
  return items.filter(({ follows }) => !follows).map((meter) => dialledMeter(meter, assetId));
}

export async function lookUpDials(
  call: Call,
  assetId: string,
  sent: NonNullable<LogEntries['dials']>,
): Promise<LoggedDial[]> {
  const dialled = sent.some(({ value }) => value) ? await metersOf(call, assetId) : [];
  return sent.flatMap(({ meterId, value }, at) => {
    if (value === undefined) return [];
    const field = `dials.${at}.meterId`;
    const found = dialled.find((meter) => meter.meterId === meterId);
    const { name, unit, fedByDevice } = known(found, 'meter', field);
    if (sent.findIndex((dial) => dial.meterId === meterId) < at) {
      throw refused('repeated-meter', `${name} is read twice. Give one figure.`, field);
    }
    return { meterId, name, unit, fedByDevice, value: plain(value) };
  });
}

/**
 * Refuses a figure that its meter would not take, while whoever read it can still look again. If assets is away the
 * log goes in all the same, and such a figure is held for review when the meter gets it.
 */
export async function assertDialsFit(
  call: Call,
  log: { id: string; version: number; date: string; dialsAt: string; dials: LoggedDial[] },
  sent: readonly { meterId: string }[],
): Promise<void> {
  if (log.dials.length === 0) return;
  const [fault] = (await call.ask(meters.tryDials, log).catch(ignoreOutage)) ?? [];
  if (!fault) return;
  const isIt = ({ meterId }: { meterId: string }): boolean => meterId === fault.meterId;
  throw refused(
    fault.code,
    `${log.dials.find(isIt)?.name ?? ''}. ${fault.detail}`,
    `dials.${sent.findIndex(isIt)}.value`,
  );
}
