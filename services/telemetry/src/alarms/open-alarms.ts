import type { AlarmCause } from '@fairlead/contracts';
import { clock, type UnitOfWork } from '@fairlead/service-kit';
import type { DeviceEntity } from '../devices/device.entity';
import { assetsOf, type KnownAssets } from '../devices/known-assets';
import { assetAt } from '../devices/mountings';
import type { AlarmRuleEntity } from './alarm-rule.entity';
import { AlarmEntity } from './alarm.entity';

/** A rule and a device that it watches. */
export interface Watched {
  rule: AlarmRuleEntity;
  device: DeviceEntity;
}

const keyOf = ({ ruleId, deviceId }: { ruleId: string; deviceId: string }): string => `${ruleId} ${deviceId}`;
export const pairOf = ({ rule, device }: Watched): string => keyOf({ ruleId: rule.id, deviceId: device.id });

/** The open and the shelved alarms of some devices, changed in memory and then saved together. */
export class OpenAlarms {
  private readonly open = new Map<string, AlarmEntity>();
  private readonly shelvedUntil = new Map<string, string>();
  private readonly changed = new Set<AlarmEntity>();

  private constructor(
    private readonly work: UnitOfWork,
    private readonly assets: KnownAssets,
  ) {}

  static async load(work: UnitOfWork, devices: readonly DeviceEntity[]): Promise<OpenAlarms> {
    const board = new OpenAlarms(work, await assetsOf(work, devices));
    const now = clock.instant();
    const alarms = await work.lockAll(
      AlarmEntity,
      'record.device_id = ANY(:ids) AND (record.cleared_at IS NULL OR record.shelved_until > :now)',
      { ids: devices.map(({ id }) => id), now },
    );
    for (const alarm of alarms) {
      if (!alarm.clearedAt) board.open.set(keyOf(alarm), alarm);
      if (alarm.shelvedUntil && alarm.shelvedUntil > now) board.shelvedUntil.set(keyOf(alarm), alarm.shelvedUntil);
    }
    return board;
  }

  /** An alarm that is open stays the only one. One that a backlog raised becomes news once a fresh value bears it out. */
  raise(
    watched: Watched,
    at: number,
    { measured, fromBacklog }: Pick<AlarmCause, 'measured'> & { fromBacklog: boolean },
  ): void {
    const pair = pairOf(watched);
    const open = this.open.get(pair);
    if (open) {
      if (open.fromBacklog && !fromBacklog) this.changed.add(open.change({ fromBacklog }));
      return;
    }

    const { rule, device } = watched;
    const asset = this.assets.get(assetAt(device.mountings, at));
    const alarm = new AlarmEntity().change({
      title: rule.name,
      detail: { condition: rule.condition, guard: rule.guard, measured },
      severity: rule.severity,
      notifyRoles: rule.notifyRoles,
      ruleId: rule.id,
      key: rule.condition.kind === 'threshold' ? rule.condition.key : null,
      deviceId: device.id,
      deviceName: device.name,
      assetId: asset?.id ?? null,
      assetName: asset?.name ?? null,
      divisionId: (asset ?? device).divisionId,
      vesselAssetId: (asset ?? device).vesselAssetId,
      raisedAt: new Date(at).toISOString(),
      fromBacklog,
      shelvedUntil: this.shelvedUntil.get(pair) ?? null,
    });
    this.open.set(pair, alarm);
    this.changed.add(alarm);
  }

  clear(watched: Watched, at: number): void {
    const open = this.open.get(pairOf(watched));
    if (!open) return;
    this.open.delete(pairOf(watched));
    this.changed.add(open.change({ clearedAt: new Date(at).toISOString() }));
  }

  /** Resolves to whether anything changed. The cleared go first, to make room for their successors. */
  async save(): Promise<boolean> {
    const known = [...this.changed].filter(({ version }) => version > 0);
    const raised = [...this.changed].filter(({ version }) => version === 0);
    await this.work.saveAll(
      known.filter(({ clearedAt }) => clearedAt),
      'cleared',
    );
    await this.work.saveAll(
      known.filter(({ clearedAt }) => !clearedAt),
      'confirmed',
    );
    await this.work.saveAll(raised, 'raised');
    return this.changed.size > 0;
  }
}
