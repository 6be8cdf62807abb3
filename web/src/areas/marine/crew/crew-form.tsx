import { Heading } from '@chakra-ui/react';
import { crew, type CrewMember, pages, personalFields } from '@fairlead/contracts';
import {
  DateField,
  FieldRow,
  Form,
  FormButtons,
  named,
  NoteField,
  notify,
  TextField,
  textsOf,
  useMay,
  useOperationForm,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { RuleField } from '../../../shared/marine/pickers';
import { MasterField } from '../../../shared/masters/master-field';
import { divisionKind } from '../../../shared/masters/master-kinds';

function PersonalFields(): ReactElement {
  return (
    <>
      <Heading as="h2" size="sm" mt="2">
        Personal and medical
      </Heading>
      <FieldRow>
        <DateField name="bornOn" label="Date of birth" />
        <TextField name="email" label="E-mail" type="email" />
        <TextField name="phone" label="Phone" type="tel" />
      </FieldRow>
      <NoteField name="address" label="Address" />
      <FieldRow>
        <TextField name="nextOfKin" label="Next of kin" />
        <TextField name="nextOfKinRelation" label="Relation" />
        <TextField name="nextOfKinPhone" label="Their phone" type="tel" />
      </FieldRow>
      <NoteField name="medicalNotes" label="Medical notes" hint="Such as allergies, or medicine that they take." />
    </>
  );
}

export function CrewForm({
  person,
  onDone,
}: {
  person?: CrewMember;
  onDone: (saved: CrewMember) => void;
}): ReactElement {
  const seesPersonal = useMay()('crew-personal.read');
  const form = useOperationForm({
    operation: person ? crew.update : crew.create,
    posts: person ? undefined : { page: pages.crewMember, change: crew.update },
    record: person,
    values: {
      ...textsOf(person, [
        'code',
        'firstName',
        'lastName',
        'rankId',
        'nationality',
        ...(seesPersonal ? personalFields : []),
      ]),
      divisionId: named(person?.divisionId, person?.divisionName),
    },
    onDone: (saved) => {
      notify(`${saved.name} ${person ? 'saved' : 'added'}`);
      onDone(saved);
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <TextField name="firstName" label="First name" autoFocus />
        <TextField name="lastName" label="Last name" />
        <TextField name="code" label="Code" hint="Such as their employee number." />
        <RuleField of="rank" name="rankId" label="Rank" none="None" />
        <TextField name="nationality" label="Nationality" />
        <MasterField kind={divisionKind} name="divisionId" label="Division" placeholder="Shared by all" />
      </FieldRow>
      {seesPersonal && <PersonalFields />}
      <FormButtons submit={person ? 'Save' : 'Add to the crew'} />
    </Form>
  );
}
