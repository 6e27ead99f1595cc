import '../../solo/practice.css';
import { timeTrialText as t } from '@hairpin/shared/text/en/study/time-trial';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../browser/router';
import { OFFLINE } from '../../net/api-client';
import { useAnswer } from '../../net/useAnswer';
import { type BuiltInTrack, builtInTracks } from '../../tracks/catalogue';
import { TrackPicker } from '../../tracks/TrackPicker';
import { TrackPicture, TrackTags } from '../../tracks/TrackPicture';
import { Button } from '../../ui/Button';
import { Loading } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { bests, medalFor } from './bests';

function Tile({ track }: { readonly track: BuiltInTrack }): VNode {
  const moves = bests.value[track.id]?.moves;
  const medal = moves && track.par ? medalFor(moves, track.par)?.id : undefined;
  return (
    <a class="pick trial-tile" href={`trial/${track.id}`}>
      <TrackPicture preview={track} game="vector" />
      <span class="pick-name">{track.name}</span>
      <TrackTags preview={track} game="vector" length={track.length} />
      <span class="muted">
        {moves ? t('best', { moves }) : t('notDriven')}{' '}
        {medal && (
          <span class="tag" data-medal={medal}>
            {t(`medal.${medal}`)}
          </span>
        )}
      </span>
    </a>
  );
}

/** Chooses the track for a time trial. */
export function TrialsPage(): VNode {
  const tracks = useAnswer(builtInTracks);
  const [picking, setPicking] = useState(false);
  const pick = async (id: string): Promise<boolean> => {
    navigate(`trial/${id}`);
    return true;
  };
  return (
    <Page title={t('title')}>
      <div class="stack">
        <div class="row">
          <h1 class="grow">{t('title')}</h1>
          <Button icon="pen" onClick={() => setPicking(true)}>
            {t('another')}
          </Button>
        </div>
        <p>{t('about')}</p>
        {!tracks && <Loading />}
        {tracks?.length === 0 && <p role="alert">{OFFLINE.reason}</p>}
        <div class="track-tiles">
          {tracks?.map((track) => (
            <Tile key={track.id} track={track} />
          ))}
        </div>
      </div>
      {picking && <TrackPicker game="vector" onPick={pick} onClose={() => setPicking(false)} />}
    </Page>
  );
}
