import { type DynamicModule, Module, type Type } from '@nestjs/common';
import type { MigrationInterface } from 'typeorm';

export interface Tables {
  entities: (new () => object)[];
  migrations: (new () => MigrationInterface)[];
}

type Imported = Type | (DynamicModule & { tables?: Partial<Tables> });

@Module({})
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- it is how Nest makes a dynamic module
export class DatabaseModule {
  /** A feature's module imports this to add its entities, and any migrations of its own, to the service's schema. */
  static forFeature(tables: Partial<Tables>): Imported {
    return { module: DatabaseModule, tables };
  }
}

function withItsImports(module: Imported): Imported[] {
  const imports = (Reflect.getMetadata('imports', module) ?? []) as Imported[];
  return [module, ...imports.flatMap(withItsImports)];
}

/** What a service's features declare. It is read without starting them, since a schema is migrated before they start. */
export function tablesOf(root: Type): Tables {
  const declared = [...new Set(withItsImports(root))].map((module) => ('tables' in module ? module.tables : undefined));
  return {
    entities: declared.flatMap((tables) => tables?.entities ?? []),
    migrations: declared.flatMap((tables) => tables?.migrations ?? []),
  };
}
