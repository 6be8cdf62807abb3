import { InstantColumn, Joined } from '@fairlead/service-kit';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A name that readings came for. It goes once a device has that name. */
@Entity('unknown_devices')
export class UnknownDeviceEntity {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { nullable: true }) gatewayId!: string | null;
  @Joined('devices.name', 'gateway_id') gatewayName!: string | null;
  @Joined('devices.division_id', 'gateway_id') divisionId!: string | null;
  @Joined('devices.vessel_asset_id', 'gateway_id') vesselAssetId!: string | null;
  @Column('text') name!: string;
  @Column('boolean') ignored!: boolean;
  @Column('integer') heldCount!: number;
  @InstantColumn() lastHeardAt!: string;
}
