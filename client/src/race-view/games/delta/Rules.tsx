import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import type { VNode } from 'preact';

export function Rules({ race }: { readonly race: DeltaRace }): VNode {
  const { options } = race;
  return (
    <dl>
      <dt>A turn</dt>
      <dd>
        Everyone names a gear in secret. Your gear is how many templates you lay in the turn, one in each sub-phase. A
        change of one is free. A bigger one needs a test, and a fail leaves you in the gear you had.
      </dd>
      <dt>Tests</dt>
      <dd>
        Roll the driver die and the car die. Each passes on its target or {diceRule(race).rollLow ? 'less' : 'more'}.
        Two passes are a success, one is a partial, and none is a fail. The bar on a button shows the odds of the whole
        move, with any ram that it brings.
      </dd>
      <dt>Turning</dt>
      <dd>
        {options.includes('linked-handling')
          ? 'Every turn must be tested once your gear is above the car’s grip'
          : 'Sharp and Swerve must be tested from gear 3, and Gentle from gear 5'}
        , and each gear beyond that makes it harder. A success earns a drift or a try at a boost. A fail loses control.
        “Test turns” takes a test that you could have skipped.
      </dd>
      <dt>Straight and Brake</dt>
      <dd>
        A Straight needs no test. Boost tests it for 8 cm more, but a fail moves only half as far. Brake is short and
        always tested, and a success lets you drift or skid round.
      </dd>
      <dt>Trouble</dt>
      <dd>
        Losing control spins the car and costs gears. The edge stops you dead. Drive into a car and you both test
        Handling: the loser loses control. A car that starts a turn in gear 0 may face any way.
      </dd>
      <dt>Order</dt>
      <dd>It is rolled for each sub-phase. On your move you may make a car lower in the order go first.</dd>
      {options.includes('damage') && (
        <>
          <dt>Damage</dt>
          <dd>
            Lost rams, the edge and flips bring tokens. A wheel token hurts Handling and Brake, an engine token Accel
            and Speed, and a crew token the driver. Three of a kind, or five in all, wreck the car.
          </dd>
        </>
      )}
      <dt>Keys</dt>
      <dd>
        The number keys are the choices. <kbd>T</kbd> tests turns, <kbd>P</kbd> plans ahead, and <kbd>V</kbd> shows the
        whole track.
      </dd>
    </dl>
  );
}
