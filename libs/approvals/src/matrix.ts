import type { MatrixOperations, Permission, Tag } from '@fairlead/contracts';
import type { EntityClass } from '@fairlead/service-kit';
import type { RuleEntity } from './rule.entity';

/** One approval matrix. Its service keeps the rules in a table of its own, named `approval_rules`. */
export interface Matrix {
  /** Such as "approval matrix". */
  name: string;
  /** What it routes, such as "order". */
  noun: string;
  operations: MatrixOperations;
  rule: EntityClass<RuleEntity>;
  /** What a signer must hold. */
  permission: Permission;
  tag: Tag;
}
