import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { useHotkeys } from '../../ui/hooks/useHotkeys';
import type { DriverInput } from './useDriverInput';

/** The switches above the choices. None of them plays a move. */
export function PadTools({ input, canTest }: { readonly input: DriverInput; readonly canTest: boolean }): VNode {
  const planner = input.mode === 'move' ? undefined : input.planner;
  const undo = planner?.moves.length ? () => planner.cut(planner.moves.length - 1) : undefined;
  useHotkeys({ KeyP: input.planner?.toggle, KeyT: canTest ? input.toggleTestTurns : undefined, Backspace: undo });
  return (
    <>
      {planner && (
        <Button aria-pressed={planner.on} aria-keyshortcuts="P" onClick={planner.toggle}>
          {t('plan.ahead')}
        </Button>
      )}
      {planner?.on && planner.nextCar && <Button icon="swap" label={t('plan.nextPlayer')} onClick={planner.nextCar} />}
      {undo && (
        <Button
          icon="undo"
          label={t('plan.undo')}
          aria-keyshortcuts="Backspace"
          disabled={input.locked}
          onClick={undo}
        />
      )}
      {planner && planner.moves.length > 1 && (
        <Button icon="trash" label={t('plan.clear')} disabled={input.locked} onClick={() => planner.cut(0)} />
      )}
      {canTest && (
        <Button aria-pressed={input.padOptions.testTurns} aria-keyshortcuts="T" onClick={input.toggleTestTurns}>
          {t('pad.testTurns')}
        </Button>
      )}
    </>
  );
}
