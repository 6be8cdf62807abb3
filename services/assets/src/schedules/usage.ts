import type { Plan, Usage } from '@fairlead/rules';
import { type Context, dateAt, select } from '@fairlead/service-kit';
import { In } from 'typeorm';
import { companyOf } from '../company/copied-company.entity';
import { MeterEntity } from '../meters/meter.entity';

type Metered = Pick<Plan, 'meterId'>;

/** Loads the meters of these schedules, and gives for each how much and how fast its meter has run. */
export async function usageOf(context: Context, plans: readonly Metered[]): Promise<(plan: Metered) => Usage | null> {
  const { timeZone } = await companyOf(context);
  const ids = [...new Set(plans.flatMap(({ meterId }) => meterId ?? []))];
  const meters = new Map(
    (await select(context.db, MeterEntity, { id: In(ids) }).getMany()).map((meter) => [meter.id, meter]),
  );

  return ({ meterId }) => {
    const meter = meters.get(meterId ?? '');
    if (!meter?.readAt) return null;
    return { lifetime: meter.lifetime, dailyRate: meter.dailyRate, readOn: dateAt(meter.readAt, timeZone) };
  };
}
