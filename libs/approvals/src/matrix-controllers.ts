import { identityNames } from '@fairlead/contracts';
import { CopiedNameEntity, type EntityClass, replicate } from '@fairlead/service-kit';
import type { Type } from '@nestjs/common';
import type { ApprovableEntity } from './approvable.entity';
import type { Matrix } from './matrix';
import { pendingHandlers } from './pending.handlers';
import { ruleHandlers } from './rules.handlers';
import { ruleQueries } from './rules.queries';

const approverNames = replicate(identityNames, {
  name: 'approver-names',
  into: CopiedNameEntity,
  touches: ['ApprovalRule'],
  afterwards: [(work) => work.concerns({ permission: 'approval-rule.read', divisionIds: null })],
});

/** All that a service lists in order to keep a matrix, and to look after the documents that wait under it. */
export function matrixControllers(matrix: Matrix, document: EntityClass<ApprovableEntity>): Type[] {
  return [ruleQueries(matrix), ruleHandlers(matrix), pendingHandlers(matrix, document), approverNames];
}
