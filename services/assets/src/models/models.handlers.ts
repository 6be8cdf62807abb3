import {
  type CatalogueItem,
  type EquipmentModel,
  equipmentModelImport,
  equipmentModels,
  type Input,
  MAX_LINES,
  type modelJobPartImport,
  modelPartImport,
} from '@fairlead/contracts';
import {
  assign,
  type BatchOf,
  type Call,
  CodeIndex,
  countsOf,
  Exports,
  factsFrom,
  fetchInBatches,
  type FileOf,
  Handles,
  havingCode,
  type ImportCounts,
  importMasters,
  Imports,
  itemsByCode,
  masterHandlers,
  type Outcome,
  refused,
  saveMaster,
  showMaster,
  type StoredRows,
  type UnitOfWork,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { fittedPart, fittedPartsFrom, keyOfPart, lookUpPartItems } from './fitted-parts';
import { assertMayChangeModels, ModelEntity } from './model.entity';

type Changes = Omit<Input<typeof equipmentModels.update>, 'id' | 'version'>;
type PartImport = typeof modelPartImport;

const MODEL_PARTS = `
  SELECT model.code AS "modelCode", part.*
  FROM equipment_models AS model,
  ROWS FROM (jsonb_to_recordset(model.parts) AS ("itemCode" text, position text, "makerNumber" text, quantity numeric))
    WITH ORDINALITY AS part ("itemCode", position, "makerNumber", quantity, turn)`;

export const modelRegister = masterHandlers(equipmentModels, ModelEntity, {
  searched: ['record.maker', 'record.type'],
  alsoShown: ({ parts }) => ({ partCount: parts.length }),
  assertMayChange: (_model, caller) => assertMayChangeModels(caller),
});

async function saveModel(
  work: UnitOfWork,
  model: ModelEntity,
  { parts, ...fields }: Changes,
  items: CatalogueItem[],
): Promise<EquipmentModel> {
  assertMayChangeModels(work.caller);
  await saveMaster(work, assign(model, { ...fields, parts: parts && fittedPartsFrom(parts, items) }));
  return { ...showMaster(model, work.caller, 'asset.write'), partCount: model.parts.length };
}

export async function lookUpItemCodes(
  call: Call,
  file: FileOf<PartImport | typeof modelJobPartImport>,
): Promise<CodeIndex<CatalogueItem>> {
  const named = await file.mentioned(({ itemCode }) => ({ itemCode }));
  return itemsByCode(call, named('itemCode'));
}

@Controller()
export class ModelHandlers {
  @Handles(equipmentModels.create, lookUpPartItems)
  create(
    draft: Input<typeof equipmentModels.create>,
    work: UnitOfWork,
    items: CatalogueItem[],
  ): Promise<EquipmentModel> {
    return saveModel(work, new ModelEntity(), draft, items);
  }

  @Handles(equipmentModels.update, lookUpPartItems)
  async update(
    { id, version, ...changes }: Input<typeof equipmentModels.update>,
    work: UnitOfWork,
    items: CatalogueItem[],
  ): Promise<EquipmentModel> {
    return saveModel(work, await work.lock(ModelEntity, { id, version }), changes, items);
  }

  @Imports(equipmentModelImport)
  import(batch: BatchOf<typeof equipmentModelImport>, work: UnitOfWork): Promise<ImportCounts> {
    assertMayChangeModels(work.caller);
    return importMasters(batch, work, ModelEntity, (model, { maker, type }) => assign(model, { maker, type }));
  }

  @Imports(modelPartImport, lookUpItemCodes)
  async importParts(
    batch: BatchOf<PartImport>,
    work: UnitOfWork,
    items: CodeIndex<CatalogueItem>,
  ): Promise<ImportCounts> {
    assertMayChangeModels(work.caller);
    const named = await work.readToChange(ModelEntity, ...havingCode(batch.column('modelCode')));
    const models = new CodeIndex(named);
    const outcomes = await batch.accept((row, number): Outcome => {
      const model = models.known(row.modelCode, 'model', 'modelCode');
      const part = fittedPart(items.known(row.itemCode, 'item', 'itemCode'), row, 'part');
      batch.assertFirst(number, `${model.id} ${keyOfPart(part)}`, 'itemCode');
      const at = model.parts.findIndex((each) => keyOfPart(each) === keyOfPart(part));
      if (at < 0 && model.parts.length === MAX_LINES) {
        throw refused(
          'too-many-parts',
          `A model has at most ${MAX_LINES} parts. Make a model of each of its components.`,
          'itemCode',
        );
      }
      if (row.makerNumber === undefined) part.makerNumber = model.parts[at]?.makerNumber ?? null;
      model.parts = at < 0 ? [...model.parts, part] : model.parts.with(at, part);
      return at < 0 ? 'created' : 'updated';
    });
    await work.saveAll(named);
    return countsOf(outcomes);
  }

  @Exports(modelPartImport)
  exportParts(call: Call): StoredRows<PartImport> {
    return fetchInBatches(call, factsFrom(call, MODEL_PARTS).select('*').orderBy('"modelCode", turn'));
  }
}
