import { KeptPart } from './copy/kept-part';
import * as crew from './kept/crew.kept';
import * as documents from './kept/documents.kept';
import * as jobs from './kept/jobs.kept';
import * as maintenance from './kept/maintenance.kept';
import * as profile from './kept/profile.kept';
import * as purchasing from './kept/purchasing.kept';
import * as readiness from './kept/readiness.kept';
import * as safety from './kept/safety.kept';
import * as signOffs from './kept/sign-offs.kept';
import * as spares from './kept/spares.kept';
import * as stores from './kept/stores.kept';
import * as vessels from './kept/vessels.kept';
import * as warehouses from './kept/warehouses.kept';

/** What is needed soonest comes first, since a first copy may be cut short. */
const areas = [
  profile,
  vessels,
  readiness,
  maintenance,
  jobs,
  signOffs,
  crew,
  safety,
  warehouses,
  spares,
  purchasing,
  documents,
  stores,
];

/** A vessel's working set. Every part that these files export is kept. */
export const keptParts = areas.flatMap((area) =>
  Object.values<unknown>(area).filter((each) => each instanceof KeptPart),
);
