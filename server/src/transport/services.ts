import type { RoomServices } from '../room/services';
import type { Heartbeat } from './heartbeat';
import type { Relay } from './relay';

/** What the rooms, sockets and routes of one process share. */
export interface Services extends RoomServices {
  readonly heartbeat: Heartbeat;
  /** Where other processes send the sockets of this one's rooms. Known once it is listening. */
  relay?: Relay;
}
