import type { ButtonProps } from '@chakra-ui/react';
import { pages, type Vessel, vessels, VesselType } from '@fairlead/contracts';
import {
  DecimalField,
  FieldRow,
  named,
  NewButton,
  NoteField,
  SelectField,
  TextField,
  textsOf,
  wordOptions,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { MasterField } from '../../../shared/masters/master-field';
import type { MasterKind } from '../../../shared/masters/master-form';
import { divisionKind } from '../../../shared/masters/master-kinds';

export const vesselKind: MasterKind<Vessel> = {
  noun: 'vessel',
  operations: vessels,
  write: 'vessel.write',
  valuesOf: (vessel) => ({
    ...textsOf(vessel, ['imo', 'mmsi', 'callSign', 'flag', 'homePort', 'classSociety', 'classNotation', 'yearBuilt']),
    ...textsOf(vessel, [
      'lengthMetres',
      'breadthMetres',
      'draughtMetres',
      'grossTonnage',
      'netTonnage',
      'powerKw',
      'note',
    ]),
    type: vessel?.type ?? 'workboat',
    divisionId: named(vessel?.divisionId, vessel?.divisionName),
  }),
  fields: (
    <>
      <FieldRow>
        <SelectField name="type" label="Type" options={wordOptions(VesselType.options)} />
        <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="None" />
        <TextField name="imo" label="IMO number" hint="If she has one." />
        <TextField name="mmsi" label="MMSI" />
        <TextField name="callSign" label="Call sign" />
        <TextField name="flag" label="Flag" />
        <TextField name="homePort" label="Home port" />
        <TextField name="classSociety" label="Class society" />
        <TextField name="classNotation" label="Class notation" />
        <TextField name="yearBuilt" label="Year built" />
        <DecimalField name="lengthMetres" label="Length overall, m" />
        <DecimalField name="breadthMetres" label="Breadth, m" />
        <DecimalField name="draughtMetres" label="Draught, m" />
        <DecimalField name="grossTonnage" label="Gross tonnage" />
        <DecimalField name="netTonnage" label="Net tonnage" />
        <DecimalField name="powerKw" label="Power, kW" />
      </FieldRow>
      <NoteField name="note" label="Note" />
    </>
  ),
};

export function NewVesselButton(look: Pick<ButtonProps, 'variant'>): ReactElement {
  return (
    <NewButton needs="vessel.write" {...look} to={pages.vessel('new')}>
      New vessel
    </NewButton>
  );
}
