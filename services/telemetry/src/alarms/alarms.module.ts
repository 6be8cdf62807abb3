import { DatabaseModule } from '@fairlead/service-kit';
import { Module } from '@nestjs/common';
import { AlarmRuleEntity } from './alarm-rule.entity';
import { AlarmRuleHandlers } from './alarm-rules.handlers';
import { AlarmEntity } from './alarm.entity';
import { AlarmHandlers } from './alarms.handlers';
import { AlarmTimers } from './timers';

@Module({
  imports: [DatabaseModule.forFeature({ entities: [AlarmRuleEntity, AlarmEntity] })],
  controllers: [AlarmRuleHandlers, AlarmHandlers],
  providers: [AlarmTimers],
  exports: [AlarmTimers],
})
export class AlarmsModule {}
