import {
  type FilledForm,
  type FilledFormRow,
  filledForms,
  type FormDue,
  type Input,
  type Output,
  type Page,
  precautions,
  type StoredFile,
} from '@fairlead/contracts';
import { type FormFacts, formsDue } from '@fairlead/rules';
import {
  type Call,
  type Context,
  dateAt,
  filter,
  Handles,
  paginate,
  printForDownload,
  search,
  select,
  withinReach,
} from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { VesselEntity } from '../../vessels/vessel.entity';
import { crewAboard, dueRowsFor } from '../crew-aboard';
import { assertPrecautionsTaken } from '../work-place';
import { filledFormPrintout } from './form-printout';
import { FilledFormEntity, FormEntity, showFilledForm } from './form.entity';

const IS_CURRENT = `record.status = 'draft' OR record.filled_on >= CAST(:today AS date) - 35 OR record.status = 'finished' AND NOT EXISTS (
  SELECT FROM filled_forms AS later WHERE (later.vessel_id, later.form_id) = (record.vessel_id, record.form_id)
    AND later.crew_id IS NOT DISTINCT FROM record.crew_id AND later.status = 'finished' AND later.at > record.at)`;

export async function formsDueAboard(
  context: Context,
  vessels: readonly VesselEntity[],
): Promise<(vessel: VesselEntity) => FormDue[]> {
  const { db, today, caller } = context;
  const forms = await select(db, FormEntity, { active: true }).orderBy('record.name').getMany();
  const filled = await db.query<(FormFacts['filled'][number] & { vesselId: string })[]>(
    `SELECT DISTINCT ON (vessel_id, form_id, crew_id, status) id, vessel_id AS "vesselId", form_id AS "formId", crew_id AS "crewId", status,
       CAST(filled_on AS text) AS "filledOn", CAST(at AS text) AS at, failures
     FROM filled_forms WHERE vessel_id = ANY($1) ORDER BY vessel_id, form_id, crew_id, status, at DESC`,
    [vessels.map(({ id }) => id)],
  );
  const crewOf = await crewAboard(context, vessels);
  return (vessel) =>
    formsDue({
      vessel: { type: vessel.type, enteredOn: dateAt(vessel.createdAt, caller.company.timeZone) },
      forms,
      today,
      crew: crewOf(vessel),
      filled: filled.filter(({ vesselId }) => vesselId === vessel.id),
    });
}

@Controller()
export class FilledFormQueries {
  @Handles(filledForms.list)
  list(input: Input<typeof filledForms.list>, call: Call): Promise<Page<FilledFormRow>> {
    const query = select(call.db, FilledFormEntity).setParameter('today', call.today);
    withinReach(query, call.caller, 'record');
    search(query, input.q, ['record.number', 'record.form_name']);
    filter(query, {
      'record.vessel_id = :value': input.vesselId,
      'record.form_id = :value': input.formId,
      "record.subject ->> 'id' = :value": input.subjectId,
      'record.status = :value': input.status,
      '(record.failures > 0) = :value': input.failed,
      [`(${IS_CURRENT}) = :value`]: input.current,
    });
    return paginate(call, query, input, {
      sorts: { at: 'record.at' },
      toRow: (filled) => showFilledForm(filled, call.caller),
    });
  }

  @Handles(filledForms.get)
  async get({ id }: Input<typeof filledForms.get>, call: Call): Promise<FilledForm> {
    return showFilledForm(await call.get(FilledFormEntity, id), call.caller);
  }

  @Handles(filledForms.printout)
  async printout({ id }: Input<typeof filledForms.printout>, call: Call): Promise<StoredFile> {
    return printForDownload(
      call,
      await filledFormPrintout(call, showFilledForm(await call.get(FilledFormEntity, id), call.caller)),
    );
  }

  @Handles(filledForms.due)
  async due({ id }: Input<typeof filledForms.due>, call: Call): Promise<Output<typeof filledForms.due>> {
    const vessel = await call.get(VesselEntity, id);
    return dueRowsFor(call.caller, (await formsDueAboard(call, [vessel]))(vessel));
  }

  @Handles(precautions.check)
  async checkPrecautions(demanded: Input<typeof precautions.check>, call: Call): Promise<Record<string, never>> {
    await assertPrecautionsTaken(call, demanded, [demanded.id]);
    return {};
  }
}
