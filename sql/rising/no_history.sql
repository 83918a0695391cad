-- Raises the error for a cutoff that no event precedes.
create or replace macro internal.no_history(moment, first_event, zone) as
error(coalesce(
    'dyncent: No event comes before ' || internal.time_text(moment, zone)
    || ', so there is nothing to predict from. Choose a cutoff after the '
    || 'study period''s first event, '
    || internal.time_text(first_event, zone) || '.',
    'dyncent: No event joins two nodes, so there is nothing to predict from. '
    || 'Load some, or widen --kinds, --hashtags, --since, --until, --sign or '
    || '--exclude.'
));
