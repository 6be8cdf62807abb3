import { assetPrintouts, type Input, MAX_LABELS, type StoredFile } from '@fairlead/contracts';
import { type Call, Handles, printForDownload, refused, select } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import { AssetEntity } from '../register/asset.entity';
import { showWorkOrder } from '../work-orders/work-orders.queries';
import { jobCard } from './job-card';
import { labelSheet } from './labels';

@Controller()
export class PrintoutHandlers {
  @Handles(assetPrintouts.labels)
  async labels({ id, components }: Input<typeof assetPrintouts.labels>, call: Call): Promise<StoredFile> {
    const asset = await call.get(AssetEntity, id);
    const where = { active: true, ancestorIds: ArrayContains([id]) };
    const parts = components
      ? await select(call.db, AssetEntity, where).orderBy('record.code').limit(MAX_LABELS).getMany()
      : [];
    if (parts.length >= MAX_LABELS) {
      throw refused(
        'too-many-labels',
        `At most ${MAX_LABELS} labels are printed at once. Print them system by system.`,
      );
    }
    const content = [labelSheet([asset, ...parts], call.settings.publicUrl)];
    return printForDownload(call, { title: 'Labels', number: asset.code, content });
  }

  @Handles(assetPrintouts.jobCard)
  async jobCard({ id }: Input<typeof assetPrintouts.jobCard>, call: Call): Promise<StoredFile> {
    const order = await showWorkOrder(call, id);
    return printForDownload(call, jobCard(order, await call.get(AssetEntity, order.assetId)));
  }
}
