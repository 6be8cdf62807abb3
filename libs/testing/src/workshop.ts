import {
  type Asset,
  assets,
  type Meter,
  type MeterReading,
  meters,
  type PmSchedule,
  pmSchedules,
  type Sent,
  type WorkOrder,
  workOrders,
} from '@fairlead/contracts';
import type { Company } from './company';
import { eventually } from './waiting';

const HOUR_MS = 3_600_000;

interface Known {
  id: string;
}

export function hoursAgo(hours: number): string {
  return new Date(Date.now() - hours * HOUR_MS).toISOString();
}

export function inDays(days: number): string {
  return hoursAgo(-24 * days).slice(0, 10);
}

/** Short ways to make what a story of maintenance needs, as the company's administrator. */
export class Workshop {
  private made = 0;

  constructor(private readonly company: Company) {}

  asset(fields: Partial<Sent<typeof assets.create>> = {}): Promise<Asset> {
    this.made += 1;
    return this.company.admin.call(assets.create, { code: `A${this.made}`, name: `Asset ${this.made}`, ...fields });
  }

  /** On a new asset, unless one is given. */
  async hourMeter(fields: Partial<Sent<typeof meters.create>> = {}): Promise<Meter> {
    const assetId = fields.assetId ?? (await this.asset()).id;
    return this.company.admin.call(meters.create, { name: 'Running hours', unit: 'h', ...fields, assetId });
  }

  reads({ id }: Known, value: string, hoursBack = 0): Promise<MeterReading> {
    return this.company.admin.call(meters.read, { id, value, at: hoursBack ? hoursAgo(hoursBack) : undefined });
  }

  /** A fixed service at every so many hours, last done at zero unless it is said otherwise. */
  service(
    meter: Meter,
    meterInterval: string,
    fields: Partial<Sent<typeof pmSchedules.create>> = {},
  ): Promise<PmSchedule> {
    return this.company.admin.call(pmSchedules.create, {
      assetId: meter.assetId,
      title: `${meterInterval} h service`,
      mode: 'fixed',
      meterId: meter.id,
      meterInterval,
      lastDoneReading: '0',
      ...fields,
    });
  }

  /** Waits for a schedule's open work order. */
  raisedBy({ id }: Known): Promise<WorkOrder> {
    return eventually(async () => {
      const { workOrderId, title } = await this.company.admin.call(pmSchedules.get, { id });
      if (workOrderId === null) throw new Error(`${title} has raised no work order.`);
      return this.company.admin.call(workOrders.get, { id: workOrderId });
    });
  }

  /** Waits until inventory has answered for a work order's parts. */
  withPartsSettled({ id }: Known): Promise<WorkOrder> {
    return eventually(async () => {
      const order = await this.company.admin.call(workOrders.get, { id });
      if (order.awaitsStores) throw new Error(`Inventory has not answered for ${order.number}.`);
      return order;
    });
  }
}
