import type { Progress, RaceOf, Racer } from '../../engine/race';
import type { Choice, PromptOf } from '../../engine/rules';
import type { Entrant, Setup } from '../../engine/setup';
import type { Heading, Point, Pose } from '../../geometry/point';
import type { Damage, Machine, Stat, Token } from './tables/cars';
import type { Side, TemplateId } from './tables/templates';

export interface DeltaEntrant extends Entrant, Machine {}

export type DeltaSetup = Setup<'delta', DeltaEntrant>;

/** Where a car has come to rest. Delta's points are in millimetres. */
export interface Place extends Pose, Progress {}

/** Only a running car is on the track. The others keep the place where they left it. */
export interface DeltaCar extends Racer, Place {
  readonly gear: number;
  readonly damage: Damage;
}

/** A small question that is settled before play goes on. */
export type PendingOffer =
  | { readonly kind: 'pivot' | 'stop'; readonly car: number }
  | { readonly kind: 'bonus'; readonly car: number; readonly bonuses: readonly BonusId[] };

export interface DeltaRace extends RaceOf<'delta', DeltaCar, DeltaEntrant> {
  /** Each car's index in `track.grid`. Empty until the lots are drawn. */
  readonly slots: readonly number[];
  /** From 1. */
  readonly turn: number;
  /** The sub-phase, 1 to 6; 0 before the first. */
  readonly phase: number;
  /** Whether this turn's gear step is over. */
  readonly geared: boolean;
  /** Cars yet to move in this sub-phase, highest roll first. `stillToMove` leaves out those that no longer can. */
  readonly order: readonly number[];
  /** The car that has been told to move now. */
  readonly named: number | null;
  readonly offers: readonly PendingOffer[];
  /** Cars that have lost control in the current move. */
  readonly shaken: readonly number[];
  /** Cars that have reached the line, in order. */
  readonly arrivals: readonly number[];
}

export type Result = 'success' | 'partial' | 'fail';

/** `need` has every modifier in it: the lowest face that passes on a d6, the highest on a d10. */
export interface Die {
  readonly face: number;
  readonly need: number;
  readonly passed: boolean;
}

export interface Test {
  readonly stat: Stat;
  readonly driver: Die;
  readonly car: Die;
  readonly result: Result;
}

export interface Shift {
  readonly car: number;
  readonly named: number;
  readonly gear: number;
  readonly test?: Test;
}

export interface Push extends Place {
  readonly car: number;
}

/** What a ram does to the struck car: `pushes` has it first, and `gear` is its gear after. */
export interface Displacement {
  readonly how: 'shunted' | 'aside' | 'nearest';
  readonly pushes: readonly Push[];
  readonly gear: number;
}

export type Stop = 'edge' | 'finish';

export type DamageCause = 'ram' | 'head-on' | 'heavy-ram' | 'edge' | 'flip';

export type DeltaEvent =
  /** `slots` and `places` are by car. */
  | {
      readonly type: 'lined';
      readonly slots: readonly number[];
      readonly places: readonly Place[];
      readonly gear: number;
    }
  /** A rolling start's first turn is already `geared`. */
  | { readonly type: 'turn'; readonly geared: boolean }
  | { readonly type: 'geared'; readonly shifts: readonly Shift[] }
  /** `rolls` follows `order`: a d6 each, then any re-rolls. A car alone rolls nothing. */
  | { readonly type: 'phase'; readonly order: readonly number[]; readonly rolls: readonly (readonly number[])[] }
  | { readonly type: 'named'; readonly car: number; readonly by: number }
  /** From where the car stood, round the corners in `via`, to `to`. */
  | {
      readonly type: 'drove';
      readonly car: number;
      readonly template: TemplateId | 'boost';
      readonly side: Side;
      readonly test?: Test;
      readonly via: readonly Point[];
      readonly to: Place;
      readonly stop?: Stop;
    }
  /** `tests` are the rammer's and the struck car's. */
  | (Displacement & {
      readonly type: 'rammed';
      readonly car: number;
      readonly struck: number;
      readonly tests: readonly [Test, Test];
      readonly loser: number | null;
    })
  /** A loss of control. `die` is the d6 for a skid's side or the spin table; `by` is eighths clockwise. */
  | {
      readonly type: 'spun';
      readonly car: number;
      readonly test: Test;
      readonly die: number;
      readonly by: number;
      readonly to: Place;
      readonly gear: number;
    }
  | { readonly type: 'offered'; readonly car: number; readonly bonuses: readonly BonusId[] }
  /** A turn on the spot that the player chose. */
  | {
      readonly type: 'turned';
      readonly car: number;
      readonly how: 'pivot' | 'drift' | 'skid';
      readonly by: number;
      readonly to: Place;
      readonly gear: number;
    }
  /** The car die alone, for a boost out of a turn. If it passed, `drove` follows. */
  | { readonly type: 'revved'; readonly car: number; readonly stat: Stat; readonly die: Die }
  | { readonly type: 'stopped'; readonly car: number }
  | { readonly type: 'declined'; readonly car: number }
  /** A d6 for each token. */
  | {
      readonly type: 'damaged';
      readonly car: number;
      readonly cause: DamageCause;
      readonly dice: readonly number[];
      readonly tokens: readonly Token[];
    }
  | { readonly type: 'wrecked'; readonly car: number };

/** `gear-4`. */
export interface GearChoice extends Choice {
  readonly does: 'gear';
  readonly gear: number;
}

/** `straight`, `brake`, `sharp-l`, `gentle-r`. An `optional` test, taken for the bonus, adds a mark: `straight!`. */
export interface TemplateChoice extends Choice {
  readonly does: 'template';
  readonly template: TemplateId;
  readonly side: Side;
  readonly test: 'none' | 'optional' | 'forced';
}

/** `name-2`: the side action of making a car lower in the order move now. */
export interface NameChoice extends Choice {
  readonly does: 'name';
  readonly car: number;
}

/** `face-6`, `drift-l`, `skid-r`: a turn on the spot, `by` eighths clockwise. */
export interface TurnChoice extends Choice {
  readonly does: 'pivot' | 'drift' | 'skid';
  readonly by: number;
}

/** The id is the same word. `rev` rolls for a boost, `stop` stops dead, and `pass` declines any offer. */
export interface PlainChoice extends Choice {
  readonly does: 'boost' | 'rev' | 'stop' | 'pass';
}

export type BonusId = 'boost' | 'rev' | 'drift-l' | 'drift-r' | 'skid-l' | 'skid-r';

export type DeltaChoice = GearChoice | TemplateChoice | NameChoice | TurnChoice | PlainChoice;

export type DeltaPrompt =
  | PromptOf<'gear', GearChoice>
  | PromptOf<'template', TemplateChoice | NameChoice>
  | PromptOf<PendingOffer['kind'], TurnChoice | PlainChoice>;

/** Exact: the number of rolls that give each result. A single die has no partials. */
export interface Odds extends Readonly<Record<Result, number>> {
  readonly outOf: number;
  readonly stat: Stat;
  /** What each die needs, as in `Die`. There is no driver die in a roll for a boost. */
  readonly needs: { readonly driver?: number; readonly car: number };
  /** The gear penalty, which is already in `needs`. */
  readonly penalty: number;
}

/** What a choice does if it goes as meant. */
export interface Preview {
  /** The centre's path, from where the car stands. One point if it does not travel. */
  readonly path: readonly Point[];
  readonly end: { readonly at: Point; readonly heading: Heading };
  readonly gear: number;
  /** The cars that it rams, in order. */
  readonly hits: readonly number[];
  readonly stop?: Stop;
  /** Of the choice's own test, if it has one. A ram brings more rolls. */
  readonly odds?: Odds;
}
