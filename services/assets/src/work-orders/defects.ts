import { type CheckedStep, isOutOfLimits, type Priority } from '@fairlead/contracts';
import { hasFailed } from '@fairlead/rules';
import { assign, select, type UnitOfWork } from '@fairlead/service-kit';
import { AssetEntity } from '../register/asset.entity';
import { callerOf } from '../register/people';
import { settingsOf } from '../settings/settings.entity';
import { cancelWorkOrder } from './closing';
import { numberAndSave, WorkOrderEntity } from './work-order.entity';

const LONGEST_TITLE = 200;

function failureInWords(step: CheckedStep): string {
  if (!isOutOfLimits(step)) return 'It was marked as failed';
  const { reading, unit, low, high } = step;
  const limits = [low && `at least ${low}`, high && `at most ${high}`].filter(Boolean).join(' and ');
  return `It read ${[reading, unit].filter(Boolean).join(' ')}, and must be ${limits}`;
}

/**
 * Each step of a saved order that fails has one defect. If the step is put right, as after a slip of the finger, its
 * defect goes too, unless someone has begun it or it takes a second person to cancel.
 */
export async function raiseDefects(work: UnitOfWork, order: WorkOrderEntity, foundOn: string): Promise<void> {
  const failed = new Map(order.checklist.filter(hasFailed).map((step) => [step.text, step]));
  const ofItsSteps = 'record.found_in_id = :id AND record.failed_step IS NOT NULL';
  for (const defect of await work.lockAll(WorkOrderEntity, ofItsSteps, { id: order.id })) {
    if (failed.delete(defect.failedStep ?? '')) continue;
    if (defect.isUntouched && !defect.isGuarded)
      await cancelWorkOrder(work, defect, `Its step in ${order.number} was corrected`);
    if (!defect.isUnfinished) await work.save(assign(defect, { failedStep: null }));
  }
  if (failed.size === 0) return;

  const [asset, settings] = [
    await select(work.db, AssetEntity, { id: order.assetId }).getOneOrFail(),
    await settingsOf(work),
  ];
  const priority: Priority = asset.criticality === 'critical' ? 'urgent' : 'normal';
  for (const step of failed.values()) {
    const defect = assign(new WorkOrderEntity().of(asset), {
      title: `Failed: ${step.text}`.slice(0, LONGEST_TITLE),
      description: `${failureInWords(step)}, in ${order.number}, ${order.title}.`,
      priority,
      raisedBy: callerOf(work),
      plannedOn: work.today,
      dueOn: settings.defectDueOn(priority, foundOn),
      foundInId: order.id,
      failedStep: step.text,
    });
    await numberAndSave(work, defect);
  }
}
