import { type Trend, type TrendDays, trends } from '@fairlead/contracts';
import { type Call, Handles, sumByMonth } from '@fairlead/service-kit';
import { Controller } from '@nestjs/common';
import { IS_HANDED_IN } from './log-facts';

const LITRES_BURNT = `
  SELECT log.date, log.division_id, log.vessel_asset_id, CAST(log.fuel ->> 'burnt' AS numeric) AS burnt
  FROM job_logs AS log WHERE ${IS_HANDED_IN}`;

@Controller()
export class FuelTrend {
  @Handles(trends.fuel)
  trend(days: TrendDays, call: Call): Promise<Trend> {
    return sumByMonth(call, LITRES_BURNT, 'burnt', days);
  }
}
