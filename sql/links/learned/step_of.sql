-- The interval that holds an instant, or the next if its share `cut` is over.
create or replace macro internal.step_of(instant, grid, cut) as
internal.stretch_of(instant, grid, cut) + (cut > 0)::integer;
