import * as features from './features';
import { allRecordTypes } from './platform/declared';
import type { FieldWording } from './platform/field-wording';
import { importHistory } from './platform/import-history';
import type { ImportKind } from './platform/imports';
import type { NoticeTemplate } from './platform/notices';
import type { Operation } from './platform/operation';
import { serviceNames } from './platform/service-names';
import { housekeeping } from './platform/services';

/** Whatever a feature's contracts export is registered, so nothing can be left out. */
const exported = Object.entries<unknown>(features)
  .sort(([a], [b]) => a.localeCompare(b, 'en'))
  .map(([, value]) => value);

function having<Found>(...fields: (keyof Found)[]): (value: unknown) => value is Found {
  return (value): value is Found =>
    typeof value === 'object' && value !== null && fields.every((field) => field in value);
}

function membersOf(group: unknown): unknown[] {
  return group?.constructor === Object ? Object.values(group) : [];
}

const kinds = exported.filter(having<ImportKind>('upload', 'template'));

/** Each names only records of the kinds before it. */
export const importKinds: ImportKind[] = allRecordTypes
  .flatMap(({ imports }) => imports)
  .map((name) => {
    const kind = kinds.find((each) => each.name === name);
    if (!kind) throw new Error(`A record type declares the import ${name}, and no contract exports its importKind.`);
    return kind;
  });

/** Every operation of the product. The gateway's routes and the OpenAPI document are made from this list. */
export const operations: Operation[] = [
  ...new Set(
    [...exported, ...serviceNames.map(housekeeping), ...serviceNames.map(importHistory)]
      .flatMap(membersOf)
      .filter(having<Operation>('subject', 'access')),
  ),
];

export const noticeTemplates = exported.flatMap(membersOf).filter(having<NoticeTemplate>('kind', 'words'));

export const fieldWordings = exported.filter(having<FieldWording>('of', 'fields'));
