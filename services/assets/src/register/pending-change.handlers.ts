import { type AskedChange, type Asset, assets, type Input, inWords } from '@fairlead/contracts';
import { assign, conflict, forbidden, Handles, known, refused, type UnitOfWork } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { settingsOf } from '../settings/settings.entity';
import { AssetTree, lockTree } from './asset-tree';
import { AssetEntity, inUse } from './asset.entity';
import { showAsset } from './assets.queries';
import { retire } from './retiring.handlers';
import { askToChange } from './stops';

type Of<Verb extends keyof typeof assets> = Input<(typeof assets)[Verb]>;

function waitingOn({ pendingChange, label }: AssetEntity): AskedChange {
  if (pendingChange) return pendingChange;
  throw conflict('wrong-state', `No change of ${label} is waiting.`);
}

@Controller()
export class PendingChangeHandlers {
  @Handles(assets.dropCover)
  async dropCover({ kind, reason, ...input }: Of<'dropCover'>, work: UnitOfWork): Promise<Asset> {
    const asset = inUse(await work.lock(AssetEntity, input), 'id');
    const cover = `${inWords(kind).toLowerCase()} cover`;
    if (asset.kind === 'vessel' && (await settingsOf(work)).vesselCover.includes(kind)) {
      throw refused('cover-required', `The asset settings require ${cover} of every vessel.`, 'kind');
    }
    await askToChange(work, asset, { dropsCover: kind, reason });
    return showAsset(work, asset.id);
  }

  @Handles(assets.approveChange)
  async approve(input: Of<'approveChange'>, work: UnitOfWork): Promise<Asset> {
    await lockTree(work);
    const asset = await work.lock(AssetEntity, input);
    const { criticality, move, retireOn, dropsCover, reason, askedBy } = waitingOn(asset);
    if (askedBy.id === work.caller.id) {
      throw forbidden('own-request', 'You asked for this change, so someone else must approve it.');
    }
    if (dropsCover) asset.droppedCover = { ...asset.droppedCover, [dropsCover]: work.today };
    await work.save(assign(asset, { criticality, pendingChange: null }), 'approved-a-change', 'override');

    if (retireOn) await retire(work, asset, retireOn, reason);
    if (move) {
      const tree = await AssetTree.lock(work, [asset.id], move.parentId ? [move.parentId] : []);
      tree.fit(known(tree.find(asset.id), 'asset', 'id'), move.parentId, 'id');
      await tree.save({ approved: true, restsSchedules: move.restsSchedules });
    }
    return showAsset(work, asset.id);
  }

  /** The stop stays, so whoever asked may take the request back in this way too. */
  @Handles(assets.rejectChange)
  async reject({ reason, ...input }: Of<'rejectChange'>, work: UnitOfWork): Promise<Asset> {
    const asset = await work.lock(AssetEntity, input);
    waitingOn(asset);
    await work.save(assign(asset, { pendingChange: null }), 'rejected-a-change');
    await work.note({ ...asset.describe(), id: asset.id }, 'explained', [{ field: 'reason', from: null, to: reason }]);
    return showAsset(work, asset.id);
  }
}
