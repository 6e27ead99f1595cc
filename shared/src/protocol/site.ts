/** Where friends can reach this server. `lanHost` stands in for localhost when there is no `publicUrl`. */
export interface Site {
  readonly publicUrl?: string;
  readonly lanHost?: string;
}
