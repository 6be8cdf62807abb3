import {
  CertificateCategory,
  type CertificateType,
  certificateTypeImport,
  certificateTypes,
  type IntermediateWindow,
  inWords,
  pages,
  type Rank,
  rankImport,
  ranks,
  type ShipCertificateType,
  shipCertificateTypeImport,
  shipCertificateTypes,
  VesselType,
} from '@fairlead/contracts';
import {
  DecimalField,
  FieldRow,
  Muted,
  SelectField,
  textsOf,
  TickField,
  TickListField,
  wordOptions,
} from '@fairlead/web-kit';
import { Anchor, IdCard, ScrollText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { RuleField, useRuleOptions } from '../../../shared/marine/pickers';
import type { MasterKind } from '../../../shared/masters/master-form';
import { MasterRegister } from '../../../shared/masters/master-register';

const RULE_REGISTER_PROPS = { shipped: true, back: { to: pages.marineRules, label: 'Marine rules' } };

type CoverHierarchy = 'rank' | 'crewType';

function CoversField({ of, label }: { of: CoverHierarchy; label: string }): ReactElement {
  return (
    <TickListField name="coversIds" label={label} hint="And all that is below those." options={useRuleOptions(of)} />
  );
}

function Covered({ of, ids }: { of: CoverHierarchy; ids: string[] }): ReactNode {
  const covered = useRuleOptions(of).filter(({ value }) => ids.includes(value));
  return covered.map(({ label }) => label).join(', ');
}

function validityOf({
  validityMonths,
  neverExpires,
}: {
  validityMonths: number | null;
  neverExpires?: boolean;
}): ReactNode {
  if (validityMonths) return `${validityMonths} months`;
  return neverExpires ? 'For ever' : <Muted>As printed</Muted>;
}

const validityField = (
  <DecimalField name="validityMonths" label="Usual validity, in months" hint="A printed expiry beats it." />
);

const rankKind: MasterKind<Rank> = {
  noun: 'rank',
  operations: ranks,
  write: 'marine-rule.write',
  valuesOf: (rank) => ({ competencyId: rank?.competencyId ?? '', coversIds: rank?.coversIds ?? [] }),
  fields: (
    <>
      <RuleField
        of="crewType"
        name="competencyId"
        label="Competency"
        none="None"
        hint="Nobody fills this post without it, or a higher one."
      />
      <CoversField of="rank" label="May also fill the post of" />
    </>
  ),
};

export function RanksPage(): ReactElement {
  return (
    <MasterRegister
      {...RULE_REGISTER_PROPS}
      kind={rankKind}
      importKind={rankImport}
      title="Ranks"
      icon={Anchor}
      introduction="Each crew member has a rank, and each post of a manning table names one."
      columns={[
        {
          header: 'Competency',
          from: 'sm',
          cell: ({ competencyId }) => <Covered of="crewType" ids={competencyId ? [competencyId] : []} />,
        },
        { header: 'May also fill', from: 'md', cell: ({ coversIds }) => <Covered of="rank" ids={coversIds} /> },
      ]}
    />
  );
}

const crewTypeKind: MasterKind<CertificateType> = {
  noun: 'type',
  operations: certificateTypes,
  write: 'marine-rule.write',
  valuesOf: (type) => ({
    ...textsOf(type, ['validityMonths']),
    category: type?.category ?? 'other',
    neverExpires: type?.neverExpires ?? false,
    coversIds: type?.coversIds ?? [],
  }),
  fields: (
    <>
      <FieldRow>
        <SelectField
          name="category"
          label="Category"
          hint="Medical and identity details are personal."
          options={wordOptions(CertificateCategory.options)}
        />
        {validityField}
      </FieldRow>
      <TickField name="neverExpires" label="It never expires" />
      <CoversField of="crewType" label="Also satisfies" />
    </>
  ),
};

export function CertificateTypesPage(): ReactElement {
  return (
    <MasterRegister
      {...RULE_REGISTER_PROPS}
      kind={crewTypeKind}
      importKind={certificateTypeImport}
      title="Types of crew certificate"
      icon={IdCard}
      introduction="Each is a column of the certificate matrix."
      columns={[
        { header: 'Category', from: 'lg', cell: ({ category }) => inWords(category) },
        { header: 'Validity', from: 'md', cell: validityOf },
        { header: 'Also satisfies', from: 'lg', cell: ({ coversIds }) => <Covered of="crewType" ids={coversIds} /> },
      ]}
    />
  );
}

const INTERMEDIATE_WINDOWS: { value: IntermediateWindow; label: string }[] = [
  { value: 'either-window', label: 'In the second or the third window' },
  { value: 'between-anniversaries', label: 'Between the second and third anniversary' },
  { value: 'across-both-windows', label: 'In or between those two windows' },
];

const shipTypeKind: MasterKind<ShipCertificateType> = {
  noun: 'type',
  operations: shipCertificateTypes,
  write: 'marine-rule.write',
  valuesOf: (type) => ({
    ...textsOf(type, ['validityMonths', 'windowMonths']),
    annualSurveys: type?.annualSurveys ?? false,
    intermediateSurvey: type?.intermediateSurvey ?? false,
    intermediateWindow: type?.intermediateWindow ?? 'either-window',
    requiredOf: type?.requiredOf ?? [],
  }),
  fields: (
    <>
      <FieldRow>
        {validityField}
        <DecimalField
          name="windowMonths"
          label="Window, in months"
          placeholder="3"
          hint="Either side of an anniversary."
        />
      </FieldRow>
      <TickField name="annualSurveys" label="Annual surveys" hint="Around the first four anniversaries." />
      <TickField name="intermediateSurvey" label="An intermediate survey" />
      <SelectField name="intermediateWindow" label="The intermediate survey falls" options={INTERMEDIATE_WINDOWS} />
      <TickListField
        name="requiredOf"
        label="Required of"
        hint="A vessel of these types is not ready without it."
        options={wordOptions(VesselType.options)}
      />
    </>
  ),
};

function surveysOf({ annualSurveys, intermediateSurvey }: ShipCertificateType): string {
  return inWords([annualSurveys && 'annual', intermediateSurvey && 'intermediate'].filter(Boolean).join(' and '));
}

export function ShipCertificateTypesPage(): ReactElement {
  return (
    <MasterRegister
      {...RULE_REGISTER_PROPS}
      kind={shipTypeKind}
      importKind={shipCertificateTypeImport}
      title="Types of ship certificate"
      icon={ScrollText}
      introduction="A type says how long a certificate or licence runs, and which surveys keep it valid."
      columns={[
        { header: 'Validity', from: 'md', cell: validityOf },
        { header: 'Surveys', from: 'md', cell: surveysOf },
        { header: 'Required of', from: 'lg', cell: ({ requiredOf }) => requiredOf.map(inWords).join(', ') },
      ]}
    />
  );
}
