import { spares } from '@fairlead/contracts';
import { type Choice, useMay, useRead } from '@fairlead/web-kit';
import { useMemo } from 'react';
import { useWatch } from 'react-hook-form';

type SpareChoice = Choice & { unitCode: string };

/** The parts of the asset that a form names, for its item pickers to offer first. A superseded one gives way to its successor. */
export function useSparesFirst(): SpareChoice[] | undefined {
  const asset = useWatch({ name: 'assetId' }) as Choice | null | undefined;
  const maySee = useMay()('asset.read');
  const listed = useRead(spares.ofAsset, asset && maySee ? { id: asset.id } : undefined).currentData?.items;
  return useMemo(() => {
    const choices = listed?.flatMap(({ successor, position, makerNumber, ...spare }) => {
      const offered = successor ? [successor, ...(Number(spare.aboard) > 0 ? [spare] : [])] : [spare];
      return offered.map(({ itemId: id, itemCode, itemName: label, unitCode }): [string, SpareChoice] => {
        const detail = [position ? `Pos. ${position}` : 'Fitted', itemCode, makerNumber].filter(Boolean).join(' · ');
        return [id, { id, label, detail, unitCode }];
      });
    });
    return choices && [...new Map(choices).values()];
  }, [listed]);
}
