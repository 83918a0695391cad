-- The surges, strongest first.
from key_events(step := $step::varchar, threshold := $threshold::double);
