import { gameOf } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';
import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { paintStyle } from '../../board/pictures/Roundel';
import { presenterOf } from '../games/presenters';
import { Pad } from '../input/Pad';
import { PadTools } from '../input/PadTools';
import type { DriverInput } from '../input/useDriverInput';

interface DockProps {
  readonly race: Race;
  readonly input: DriverInput;
  readonly tv: boolean;
  readonly replay: boolean | undefined;
  /** Shown in place of the forecast while nothing is pointed at. */
  readonly dice: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The choices, and what the one that is pointed at would do. */
export function Dock({ race, input, tv, replay, dice, children }: DockProps): VNode {
  const { mode, car, decision, padOptions, planner } = input;
  const presenter = presenterOf(race);
  // Between moves the pad shows the car's next choices, disabled.
  const next = useMemo(
    () => (mode === 'wait' ? gameOf(race).planning.ahead(race, car!, []) : decision),
    [mode, race, car, decision],
  );
  // If those are not known yet, it keeps the last ones.
  const last = useRef(next);
  const shown = next ?? (mode === 'watch' ? undefined : (last.current ?? decision));
  last.current = next ?? last.current;
  const keys = useMemo(
    () => (shown ? presenter.keys(shown.race, shown.prompt, padOptions) : []),
    [shown, padOptions.help, padOptions.testTurns],
  );
  const entrant = race.entrants[car ?? shown?.prompt.car ?? 0]!;
  const name =
    mode === 'plan' ? t('plan.ahead') : mode === 'watch' ? t('pad.theirs', { name: entrant.name }) : t('pad.yours');
  const canTest =
    !!decision?.mine && decision.prompt.choices.some(({ id }) => presenter.withTest?.(decision.prompt, id));
  const planned = planner?.moves.length ?? 0;

  return (
    <div class="race-dock" data-mode={mode} style={paintStyle(entrant)}>
      <div class="race-tools">
        {!tv && <PadTools input={input} canTest={canTest} />}
        {children}
      </div>
      {!replay && (mode !== 'watch' || !race.ended) && (
        <div class="race-choices race-panel" inert={tv}>
          <div class="forecast">
            {!input.pointed && dice}
            {next ? (
              presenter.forecast(next.race, next.prompt, input.pointed, padOptions.help)
            ) : (
              <p>{mode === 'plan' ? t('plan.full') : t('pad.waiting')}</p>
            )}
          </div>
          {input.tapped ? (
            <p class="forecast-tab" data-confirm>
              {t(mode === 'plan' ? 'pad.tapToQueue' : 'pad.tapToPlay')}
            </p>
          ) : (
            (mode === 'plan' || planned > 0) && (
              <p class="forecast-tab">
                {planned > 0 ? t('plan.length', { name: entrant.name, moves: planned }) : t('plan.empty')}
              </p>
            )
          )}
          <Pad
            name={name}
            kind={shown?.prompt.kind ?? 'none'}
            keys={keys}
            enabled={next !== undefined && (mode === 'watch' || (mode !== 'wait' && !input.locked))}
            input={input}
          />
        </div>
      )}
    </div>
  );
}
