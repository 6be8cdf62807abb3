import { type Input, type Output, spares } from '@fairlead/contracts';
import { type Call, Handles, loadByIds } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { ModelEntity } from '../models/model.entity';
import { AssetEntity } from '../register/asset.entity';

type Identified = Output<typeof spares.identify>;

function identify(itemId: string, asset: AssetEntity, model?: ModelEntity): Identified[number] {
  const fitted = [...(model?.parts ?? []), ...asset.ownParts].filter((part) => part.itemId === itemId);
  if (fitted.length === 0) return null;
  const positions = fitted.flatMap(({ position }) => position ?? []).join(', ');
  const ofItsModel = model && ([model.maker, model.type].every(Boolean) ? `${model.maker} ${model.type}` : model.name);
  const machine = ofItsModel ?? ([asset.make, asset.model].filter(Boolean).join(' ') || asset.name);
  return {
    makerNumber: fitted.find(({ makerNumber }) => makerNumber)?.makerNumber ?? null,
    fittedTo: [`For ${machine}`, asset.serial && `serial ${asset.serial}`, positions && `position ${positions}`]
      .filter(Boolean)
      .join(', '),
  };
}

@Controller()
export class IdentifyQueries {
  @Handles(spares.identify)
  async identify({ parts }: Input<typeof spares.identify>, { db }: Call): Promise<Identified> {
    const assets = await loadByIds(db, AssetEntity, [...new Set(parts.flatMap(({ assetId }) => assetId ?? []))]);
    const models = await loadByIds(db, ModelEntity, [...new Set(assets.flatMap(({ modelId }) => modelId ?? []))]);
    return parts.map(({ assetId, itemId }) => {
      const asset = assets.find(({ id }) => id === assetId);
      const model = models.find(({ id }) => id === asset?.modelId);
      return asset && itemId ? identify(itemId, asset, model) : null;
    });
  }
}
