import { Field, Stack, Text } from '@chakra-ui/react';
import { divisions, isLimitedToVessels, vessels } from '@fairlead/contracts';
import { type Option, Select, useMay, useProfile, useReadAll } from '@fairlead/web-kit';
import { type ReactElement, useState } from 'react';
import { DocumentUpload, type Filing } from '../../../shared/records/document-parts';

type Place = Option & { filing: Filing };

const BY_NAME = { sort: 'name' } as const;

const COMPANY_PLACES: Place[] = [
  { value: 'office', label: 'The office: those who work across the company', filing: {} },
  { value: 'everyone', label: 'Everyone, in every division and on board', filing: { shared: true } },
];

/** Where this user may file a document that belongs to no other record. */
function usePlaces(): Place[] {
  const profile = useProfile();
  const may = useMay();
  const isAboard = isLimitedToVessels(profile);
  const fleet = useReadAll(vessels.list, isAboard && may('vessel.read') ? BY_NAME : undefined).data?.items;
  const known = useReadAll(divisions.list, !isAboard && may('division.read') ? BY_NAME : undefined).data?.items ?? [];

  if (isAboard) {
    return profile.vesselAssetIds.map((assetId, at) => {
      const vessel = fleet?.find((each) => each.assetId === assetId);
      return { value: assetId, label: vessel?.name ?? `Vessel ${at + 1}`, filing: { recordId: vessel?.id ?? assetId } };
    });
  }
  const inDivision = (divisionId: string, at: number): Place => ({
    value: divisionId,
    label: known.find(({ id }) => id === divisionId)?.name ?? `Division ${at + 1}`,
    filing: { divisionId },
  });
  if (profile.divisionIds.length > 0) return profile.divisionIds.map(inDivision);
  return [...COMPANY_PLACES, ...known.filter(({ active }) => active).map(({ id }, at) => inDivision(id, at))];
}

/** Someone with several divisions or vessels is asked which, since that decides who sees the file. */
export function LibraryUpload(): ReactElement {
  const places = usePlaces();
  const [chosen, setChosen] = useState('');
  const hasUsual = places.length === 1 || places[0] === COMPANY_PLACES[0];
  const place = places.find(({ value }) => value === chosen) ?? (hasUsual ? places[0] : undefined);

  return (
    <Stack gap="2">
      <Field.Root orientation="horizontal" justifyContent="start" maxW="lg">
        <Field.Label flex="none">File under</Field.Label>
        <Select
          minW="0"
          value={place?.value ?? ''}
          options={hasUsual ? places : [{ value: '', label: 'Choose where' }, ...places]}
          onChange={setChosen}
        />
      </Field.Root>
      {place ? (
        <DocumentUpload {...place.filing} />
      ) : (
        <Text p="3" textAlign="center" color="fg.muted" borderWidth="1px" borderStyle="dashed" rounded="l3">
          Choose where to file it first. That decides who sees it.
        </Text>
      )}
    </Stack>
  );
}
